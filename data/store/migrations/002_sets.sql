CREATE TABLE shelves (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    stamp TEXT NOT NULL, -- new with each change to the game's sets, formats or art
    default_format TEXT NOT NULL,
    formats BLOB NOT NULL,
    PRIMARY KEY (guild_id, game)
);

CREATE TABLE card_sets (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    card_set BLOB NOT NULL, -- compiled, so that a start parses nothing
    cells BLOB NOT NULL, -- as its designer wrote it
    PRIMARY KEY (guild_id, game, name)
);

CREATE TABLE set_previews (
    guild_id BIGINT NOT NULL,
    id TEXT NOT NULL,
    made BIGINT NOT NULL,
    upload BLOB NOT NULL,
    PRIMARY KEY (guild_id, id)
);

CREATE TABLE art (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    digest TEXT NOT NULL,
    picture BLOB NOT NULL,
    PRIMARY KEY (guild_id, digest, game)
);
