CREATE TABLE format (version INTEGER NOT NULL);

INSERT INTO format VALUES (0);

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE pools (digest TEXT PRIMARY KEY, designs BLOB NOT NULL);

CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    pool TEXT NOT NULL REFERENCES pools,
    running INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    shown INTEGER NOT NULL DEFAULT 0,
    board_id BIGINT,
    board_turn INTEGER NOT NULL DEFAULT 0,
    started BIGINT NOT NULL
);

CREATE UNIQUE INDEX one_match_a_channel ON matches (channel_id) WHERE running = 1;

CREATE INDEX matches_by_channel ON matches (guild_id, channel_id, started);

CREATE INDEX unshown_matches ON matches (id) WHERE shown < revision;

CREATE TABLE seats (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT, -- NULL for the computer
    name TEXT NOT NULL,
    deck BLOB NOT NULL,
    stance TEXT NOT NULL,
    awaited INTEGER NOT NULL,
    won INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, seat)
);

CREATE INDEX awaited_seats ON seats (user_id) WHERE awaited = 1;

CREATE TABLE moves (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    seat INTEGER, -- NULL for the deal
    choice TEXT NOT NULL,
    events BLOB NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (match_id, revision)
);

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    terms BLOB NOT NULL
);

CREATE TABLE server_settings (guild_id BIGINT PRIMARY KEY, settings BLOB NOT NULL);

CREATE TABLE player_settings (user_id BIGINT PRIMARY KEY, settings BLOB NOT NULL);
