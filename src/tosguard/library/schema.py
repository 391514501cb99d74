"""The library's tables. A released migration is never edited: append the next one."""

from __future__ import annotations

APPLICATION_ID = 0x546F5347  # "ToSG"

# What a list shows is kept apart from the large values, so that listing reads few pages.
_FIRST = """
CREATE TABLE cases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used twice, even after a deletion
    sha256 TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    company TEXT NOT NULL,
    notes TEXT NOT NULL,
    checked TEXT NOT NULL,  -- ISO 8601, UTC
    checked_with TEXT NOT NULL DEFAULT '',  -- a digest of the release, options and models
    -- The rest follows from the report and the reviews.
    source TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    model TEXT NOT NULL,
    warnings INTEGER NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX cases_by_title ON cases (title COLLATE NOCASE);
CREATE INDEX cases_by_company ON cases (company COLLATE NOCASE);
CREATE INDEX cases_by_kind ON cases (kind);
CREATE INDEX cases_by_state ON cases (state);

CREATE TABLE contents (
    case_id INTEGER PRIMARY KEY REFERENCES cases ON DELETE CASCADE,
    text TEXT NOT NULL,
    report TEXT NOT NULL  -- JSON with its own format number, without the text
);
CREATE TABLE originals (
    case_id INTEGER PRIMARY KEY REFERENCES cases ON DELETE CASCADE,
    pasted INTEGER NOT NULL,
    content BLOB NOT NULL
);
CREATE TABLE tags (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    tag TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (case_id, tag)
) WITHOUT ROWID;
CREATE INDEX tags_by_name ON tags (tag);
CREATE TABLE counts (  -- of the findings that stand after the review
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    category TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (case_id, category)
) WITHOUT ROWID;
CREATE TABLE reviews (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    review TEXT NOT NULL  -- JSON
);
CREATE INDEX reviews_by_case ON reviews (case_id);

CREATE TABLE conflicts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    subject TEXT NOT NULL,  -- title, company, notes, review or report
    digest TEXT NOT NULL,  -- of the imported value, so that it is raised only once
    other TEXT NOT NULL,  -- JSON: the side that is not in effect
    kept TEXT,  -- mine or theirs; NULL until someone has chosen
    UNIQUE (case_id, subject, digest)
);

CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    place TEXT NOT NULL UNIQUE,  -- a digest of the paths that were given
    options TEXT NOT NULL,  -- JSON, never with a password
    started TEXT NOT NULL
);
CREATE TABLE batch_files (
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    name BLOB NOT NULL,  -- as the file system has it, which need not be UTF-8
    path BLOB NOT NULL,
    case_id INTEGER REFERENCES cases ON DELETE CASCADE,  -- once it is saved
    error_code TEXT,  -- once it has failed
    error_message TEXT,
    UNIQUE (batch_id, path)
);
CREATE INDEX batch_files_by_case ON batch_files (case_id);

CREATE VIEW searchable AS
    SELECT id, text, title, company, notes, source FROM cases JOIN contents ON case_id = id;
CREATE VIRTUAL TABLE search USING fts5 (
    text, title, company, notes, source,
    content = searchable, content_rowid = id,
    tokenize = 'porter unicode61 remove_diacritics 2'
);
"""

# A release that knows only the first format would list a policy as "nothing flagged".
_POLICIES_AND_AGREEMENTS = """
ALTER TABLE cases ADD COLUMN also_kind TEXT;
ALTER TABLE cases ADD COLUMN result TEXT NOT NULL DEFAULT '';  -- of a policy or an agreement
"""

# A document can be of any number of kinds, and categories come and go. `result` and
# `error_message` are JSON from here on, so that they can be translated.
_KINDS_AND_CATEGORIES = """
ALTER TABLE cases RENAME COLUMN also_kind TO kinds;  -- JSON: every check that ran
ALTER TABLE cases ADD COLUMN searched TEXT NOT NULL DEFAULT '[]';  -- JSON: the categories' ids
UPDATE cases SET
    kinds = CASE WHEN kinds IS NULL THEN json_array(kind) ELSE json_array(kind, kinds) END,
    result = json_quote(result);
UPDATE cases SET searched = json_array(
    'arbitration', 'choice_of_law', 'content_removal', 'contract_by_using', 'jurisdiction',
    'limitation_of_liability', 'privacy_included', 'unilateral_change', 'unilateral_termination'
) WHERE kind = 'terms';
ALTER TABLE cases ADD COLUMN concerns INTEGER NOT NULL DEFAULT 0;  -- the passages that stand
UPDATE cases SET concerns = (SELECT total(number) FROM counts WHERE case_id = id);
ALTER TABLE cases ADD COLUMN unreviewed INTEGER NOT NULL DEFAULT 0;  -- of those
UPDATE cases SET unreviewed = max(0, concerns - (
    SELECT count(*) FROM reviews WHERE case_id = id AND CASE WHEN json_valid(review)
        THEN json_extract(review, '$.verdict') IN ('confirmed', 'changed', 'added') END
));
UPDATE batch_files SET error_message = json_quote(error_message) WHERE error_code IS NOT NULL;

ALTER TABLE cases ADD COLUMN supersedes TEXT NOT NULL DEFAULT '';  -- the older version's sha256
CREATE INDEX cases_by_older_version ON cases (supersedes);
ALTER TABLE cases ADD COLUMN past TEXT NOT NULL DEFAULT '[]';  -- JSON, see past.py

CREATE TABLE decisions (  -- follows from the reviews: those with a verdict on a finding
    id INTEGER PRIMARY KEY,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    quote TEXT NOT NULL,
    review TEXT NOT NULL  -- JSON
);
CREATE INDEX decisions_by_case ON decisions (case_id);
CREATE VIRTUAL TABLE decided USING fts5 (
    quote, content = decisions, content_rowid = id, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER decision_added AFTER INSERT ON decisions BEGIN
    INSERT INTO decided (rowid, quote) VALUES (new.id, new.quote);
END;
CREATE TRIGGER decision_removed AFTER DELETE ON decisions BEGIN
    INSERT INTO decided (decided, rowid, quote) VALUES ('delete', old.id, old.quote);
END;
INSERT INTO decisions (case_id, quote, review)
    SELECT case_id, ifnull(json_extract(review, '$.quote'), ''), review FROM reviews
    WHERE case_id IN (SELECT id FROM cases)
        AND CASE WHEN json_valid(review) THEN json_extract(review, '$.verdict') != 'noted' END;
"""

# Migration N leads to format N, which the file carries as its `user_version`.
MIGRATIONS = (_FIRST, _POLICIES_AND_AGREEMENTS, _KINDS_AND_CATEGORIES)
