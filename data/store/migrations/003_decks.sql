CREATE TABLE decks (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    folded_name TEXT NOT NULL,
    game TEXT NOT NULL,
    deck BLOB NOT NULL,
    PRIMARY KEY (guild_id, user_id, folded_name)
);
