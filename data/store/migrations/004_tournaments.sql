CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    ended INTEGER NOT NULL,
    created BIGINT NOT NULL,
    due BIGINT, -- it has nothing to do before this
    format BLOB NOT NULL,
    state BLOB NOT NULL
);

CREATE INDEX tournaments_by_server ON tournaments (guild_id, created);

CREATE INDEX due_tournaments ON tournaments (due) WHERE due IS NOT NULL;

CREATE TABLE tournament_entries (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (tournament_id, entry)
);

CREATE TABLE tournament_people (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entry INTEGER NOT NULL, -- 0 for the organiser
    seat INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    deck BLOB,
    PRIMARY KEY (tournament_id, entry, seat)
);

CREATE INDEX tournament_people_by_user ON tournament_people (user_id);

CREATE TABLE tournament_tables (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    id INTEGER NOT NULL,
    thread_id BIGINT,
    awaited_match TEXT, -- until its result has been taken
    state BLOB NOT NULL,
    PRIMARY KEY (tournament_id, id)
);

CREATE INDEX tournament_tables_by_thread ON tournament_tables (thread_id);

CREATE INDEX awaited_matches ON tournament_tables (awaited_match) WHERE awaited_match IS NOT NULL;

CREATE TABLE tournament_log (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    id INTEGER NOT NULL,
    noted BIGINT NOT NULL,
    user_id BIGINT,
    act TEXT NOT NULL,
    entry INTEGER,
    reason TEXT NOT NULL,
    PRIMARY KEY (tournament_id, id)
);
