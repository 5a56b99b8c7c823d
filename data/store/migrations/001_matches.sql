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
    terms BLOB NOT NULL,
    event TEXT NOT NULL, -- empty outside a tournament
    open_hands INTEGER NOT NULL,
    record BLOB NOT NULL,
    running INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    started BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    due BIGINT, -- its clock has nothing to do before this
    shown INTEGER NOT NULL DEFAULT 0,
    board_id BIGINT,
    board_turn INTEGER NOT NULL DEFAULT 0
);

CREATE UNIQUE INDEX one_match_a_channel ON matches (channel_id) WHERE running = 1;

CREATE INDEX matches_by_channel ON matches (guild_id, channel_id, started);

CREATE INDEX unshown_matches ON matches (id) WHERE shown < revision;

CREATE INDEX due_matches ON matches (due) WHERE due IS NOT NULL;

CREATE TABLE seats (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT, -- NULL for the computer
    name TEXT NOT NULL,
    deck BLOB NOT NULL,
    stance TEXT NOT NULL,
    level TEXT NOT NULL, -- the computer's
    present INTEGER NOT NULL DEFAULT 0,
    awaited INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, seat)
);

CREATE INDEX seats_by_user ON seats (user_id);

CREATE INDEX awaited_computers ON seats (match_id) WHERE awaited = 1 AND user_id IS NULL;

CREATE TABLE moves (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    seat INTEGER, -- NULL if it was no player's move
    choice TEXT NOT NULL,
    events BLOB NOT NULL,
    state BLOB, -- NULL if the game did not change
    PRIMARY KEY (match_id, revision)
);

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    terms BLOB NOT NULL
);

CREATE INDEX challenges_by_expiry ON challenges (expires);

CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);

CREATE TABLE heartbeats (
    shards INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    beaten BIGINT NOT NULL,
    PRIMARY KEY (shards, shard)
);

CREATE TABLE outages (
    shards INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    began BIGINT NOT NULL,
    ended BIGINT NOT NULL,
    PRIMARY KEY (shards, shard, began)
);

CREATE TABLE server_settings (guild_id BIGINT PRIMARY KEY, settings BLOB NOT NULL);

CREATE TABLE player_settings (user_id BIGINT PRIMARY KEY, settings BLOB NOT NULL);
