//! Where a file lies: `CLUSTER/PART/DAY/TIME-ID-FILTER.json.gz`. No name of an app or object is ever part of a path.

use jiff::{civil::Date, tz::Offset};
use object_store::path::Path;
use sha2::{Digest, Sha256};
use strum::IntoStaticStr;
use sweeper_core::model::Time;

/// The prefix of the files that are written only to prove that the store can be written.
pub const WRITE_CHECK: &str = "write-check-";

/// The file in a cluster's folder by which a command recognises the daemon's store.
pub const STORE_ID: &str = "store-id";

/// What may lie beside the clusters' folders. The root of a volume has `lost+found`, which only root may read.
pub fn is_known_in_the_root(name: &str) -> bool {
    name == "lost+found" || name.starts_with(WRITE_CHECK)
}

/// Each part has a folder of its own, so that a bucket's rules can expire logs sooner, or let fewer people read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Entries,
    Manifests,
    Logs,
    /// Since when a pod has waited for its log to be readable.
    Waits,
    /// The drivers whose last lines are still to be taken.
    Unfinished,
    /// The apps' own `spark.redaction.regex`.
    Regexes,
}

/// The folder of one cluster.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClusterFolder(pub Path);

impl ClusterFolder {
    /// `id` is the UID of `kube-system`, which is the same whatever a kubeconfig calls the cluster. For a user who may not
    /// read it, the folder is named after the context.
    pub fn new(id: Option<&str>, context: &str) -> Self {
        let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
        let name: String = id.unwrap_or(context).chars().map(plain).take(100).collect();
        Self(Path::from(if name.is_empty() { "-" } else { &name }))
    }

    pub fn part(&self, part: Part) -> Path {
        self.0.clone().join(<&str>::from(part))
    }

    pub fn day(&self, part: Part, day: Date) -> Path {
        self.part(part).join(day.to_string())
    }

    pub fn file(&self, part: Part, name: &FileName) -> Path {
        self.day(part, name.day).join(name.stem() + ".json.gz")
    }

    /// The entries of a batch are written twice. This second file has their outcomes, and replaces the first for a reader.
    pub fn outcomes(&self, name: &FileName) -> Path {
        let day = self.day(Part::Entries, name.day);
        day.join(name.stem() + ".done.json.gz")
    }

    pub fn listed(&self, part: Part, file: &ListedFile) -> Path {
        let done = if file.has_outcomes { ".done" } else { "" };
        let packed = if file.is_packed { ".gz" } else { "" };
        let name = format!("{}{done}.json{packed}", file.name.stem());
        self.day(part, file.name.day).join(name)
    }

    /// The path of a note, which is a file that one sweep leaves for later ones. The path follows from `time` and `key`
    /// alone, so a later sweep finds the note without a listing.
    pub fn note(&self, part: Part, time: Time, key: &str) -> Path {
        let id = Sha256::digest(key).into_iter().take(16);
        let id = id.fold(0, |id, byte| id << 8 | u128::from(byte));
        self.file(part, &FileName::new(time, id, NameFilter::default()))
    }
}

pub fn day_of(time: Time) -> Date {
    Offset::UTC.to_datetime(time.timestamp()).date()
}

/// The day that a folder such as `2026-01-15` is for.
pub fn day_of_folder(name: &str) -> Option<Date> {
    let day: Date = name.parse().ok()?;
    (day.to_string() == name).then_some(day)
}

/// A file's name in compact form, as a reader holds one for each batch. The byte arrays, unlike `u128`, need no padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileName {
    pub day: Date,
    /// `HHMMSS` as a decimal number.
    clock: u32,
    id: [u8; 16],
    names: [u8; 16],
}

impl FileName {
    /// A name that no other writer can choose, so that no file is ever overwritten.
    pub fn unique(time: Time, names: NameFilter) -> Self {
        Self::new(time, uuid::Uuid::new_v4().as_u128(), names)
    }

    fn new(time: Time, id: u128, NameFilter(bits): NameFilter) -> Self {
        let at = Offset::UTC.to_datetime(time.timestamp());
        Self {
            day: at.date(),
            clock: at.hour() as u32 * 10_000 + at.minute() as u32 * 100 + at.second() as u32,
            id: id.to_be_bytes(),
            names: bits.to_be_bytes(),
        }
    }

    pub fn names(&self) -> NameFilter {
        NameFilter(u128::from_be_bytes(self.names))
    }

    fn stem(&self) -> String {
        let id = u128::from_be_bytes(self.id);
        format!("{:06}-{id:032x}-{:032x}", self.clock, self.names().0)
    }
}

/// A file that the archive wrote, as a listing shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListedFile {
    pub name: FileName,
    pub has_outcomes: bool,
    /// Whether its name ends in `.gz`. A person may have unpacked the file in place.
    pub is_packed: bool,
}

impl ListedFile {
    /// `None` if the name is not one that the archive gives its files.
    pub fn recognize(day: Date, file: &str) -> Option<Self> {
        let (stem, ending) = file.split_once('.')?;
        let (clock, rest) = stem.split_once('-')?;
        let (id, names) = rest.split_once('-')?;
        let bytes = |hex| u128::from_str_radix(hex, 16).ok().map(u128::to_be_bytes);
        let name = FileName {
            day,
            clock: clock.parse().ok()?,
            id: bytes(id)?,
            names: bytes(names)?,
        };
        let format = ending.strip_prefix("done.").unwrap_or(ending);
        (name.stem() == stem && matches!(format, "json" | "json.gz")).then_some(Self {
            name,
            has_outcomes: format != ending,
            is_packed: format == "json.gz",
        })
    }
}

/// A Bloom filter of the names that a file is about. It is part of the file's name, so a search by name opens few files.
///
/// Without it a search would be slow: a daemon may write a file for each app, and a bucket answers a few dozen reads a
/// second. The filter of a large batch has every bit set, but large batches are few.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NameFilter(u128);

impl NameFilter {
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut names, mut bits) = (names.into_iter().filter(|name| !name.is_empty()), 0);
        while let Some(name) = names.next().filter(|_| bits != u128::MAX) {
            (Sha256::digest(name)[..3].iter()).for_each(|byte| bits |= 1 << (byte % 128));
        }
        Self(bits)
    }

    pub fn may_hold(self, wanted: Self) -> bool {
        self.0 & wanted.0 == wanted.0
    }
}
