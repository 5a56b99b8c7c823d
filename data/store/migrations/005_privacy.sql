-- A moderator whose name is in a match's log.
CREATE TABLE moderators (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (match_id, user_id)
);

-- A user's wish to be forgotten, until the process that has the server has carried it out.
CREATE TABLE erasures (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

CREATE TABLE departures (guild_id BIGINT PRIMARY KEY, noticed BIGINT NOT NULL);

CREATE INDEX matches_by_pool ON matches (pool);

CREATE INDEX decks_by_user ON decks (user_id);

CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE INDEX tournament_log_by_user ON tournament_log (user_id);
