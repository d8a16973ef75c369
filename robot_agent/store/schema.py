"""The tables of a memory file, as the steps that build them."""

APPLICATION_ID = 0x52414D53

# Every row with household content hangs off a record, whose id is never reused.
_FIRST = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID",
    # Counters by which another process keeps its index fresh. A new generation means: read everything again.
    "INSERT INTO meta VALUES ('generation', 0), ('revision', 0), ('deletions', 0)",
    "CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE COLLATE NOCASE)",
    """CREATE TABLE records (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        source TEXT NOT NULL,
        text TEXT NOT NULL,
        time_s REAL NOT NULL,
        utc_offset_s INTEGER NOT NULL,
        until_s REAL,
        accessed_s REAL NOT NULL,
        importance REAL NOT NULL,
        speaker_id INTEGER REFERENCES people,
        subject_id INTEGER REFERENCES people,
        room TEXT,
        visibility TEXT NOT NULL,
        owner_id INTEGER REFERENCES people,
        ref TEXT,
        superseded_by INTEGER REFERENCES records ON DELETE SET NULL,
        matter TEXT,
        first_day INTEGER,
        last_day INTEGER,
        revision INTEGER
    )""",
    "CREATE INDEX records_by_time ON records (time_s)",
    "CREATE INDEX records_by_source ON records (source, time_s)",
    "CREATE INDEX records_by_subject ON records (subject_id, source, time_s) WHERE subject_id IS NOT NULL",
    "CREATE INDEX records_by_speaker ON records (speaker_id, source, time_s) WHERE speaker_id IS NOT NULL",
    "CREATE INDEX records_by_owner ON records (owner_id) WHERE owner_id IS NOT NULL",
    "CREATE INDEX records_by_successor ON records (superseded_by) WHERE superseded_by IS NOT NULL",
    "CREATE INDEX records_by_matter ON records (matter, time_s) WHERE matter IS NOT NULL",
    "CREATE INDEX records_by_revision ON records (revision) WHERE revision IS NOT NULL",
    """CREATE TRIGGER count_revisions
    AFTER UPDATE OF until_s, accessed_s, importance, visibility, owner_id, superseded_by ON records BEGIN
        UPDATE meta SET value = value + 1 WHERE key = 'revision';
        UPDATE records SET revision = (SELECT value FROM meta WHERE key = 'revision') WHERE id = new.id;
    END""",
    """CREATE TABLE witnesses (
        record_id INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        person_id INTEGER NOT NULL REFERENCES people,
        PRIMARY KEY (record_id, person_id)
    ) WITHOUT ROWID""",
    "CREATE INDEX witnesses_by_person ON witnesses (person_id)",
    """CREATE TABLE derivations (
        record_id INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        source_id INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        cited INTEGER NOT NULL,
        PRIMARY KEY (record_id, source_id)
    ) WITHOUT ROWID""",
    "CREATE INDEX derivations_by_source ON derivations (source_id)",
    """CREATE TABLE vectors (
        record_id INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
        vector BLOB NOT NULL
    )""",
    """CREATE VIRTUAL TABLE words USING fts5(
        text, content=records, content_rowid=id, tokenize='porter unicode61 remove_diacritics 2'
    )""",
    """CREATE TRIGGER index_words AFTER INSERT ON records BEGIN
        INSERT INTO words (rowid, text) VALUES (new.id, new.text);
    END""",
    """CREATE TRIGGER unindex_words AFTER DELETE ON records BEGIN
        INSERT INTO words (words, rowid, text) VALUES ('delete', old.id, old.text);
        UPDATE meta SET value = value + 1 WHERE key = 'deletions';
    END""",
    """CREATE TABLE items (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        type TEXT NOT NULL,
        record_id INTEGER REFERENCES records ON DELETE CASCADE,
        data TEXT NOT NULL
    )""",
    "CREATE INDEX items_by_record ON items (record_id)",
    "CREATE INDEX items_by_type ON items (type)",
)

# A file's version is the number of steps that it has taken. Add a step for each change; never edit a released one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (_FIRST,)
