//! Where a file lies: `CLUSTER/PART/DAY/TIME-ID-FILTER.json.gz`. No name of an app or object is ever part of a path.

use std::sync::LazyLock;

use jiff::{civil::Date, tz::Offset};
use object_store::path::Path;
use regex::Regex;
use sha2::{Digest, Sha256};
use strum::IntoStaticStr;

use crate::model::Time;

/// How the name of a file begins that only proves that the store can be written.
pub const WRITE_CHECK: &str = "write-check-";

/// A folder for each, so that a bucket's rules can keep logs for a shorter time, or from more people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Entries,
    Manifests,
    Logs,
    /// Since when a pod has waited for its log to be readable.
    Waits,
}

/// The folder of one cluster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClusterFolder(pub Path);

impl ClusterFolder {
    /// The id is the same in every kubeconfig. A user who may not read it gets a folder named after the context.
    pub fn new(id: Option<&str>, context: &str) -> Self {
        let plain = |c: char| match c.is_ascii_alphanumeric() {
            true => c,
            false => '-',
        };
        let name: String = id.unwrap_or(context).chars().map(plain).take(100).collect();
        Self(Path::from(if name.is_empty() { "-" } else { &name }))
    }

    pub fn part(&self, part: Part) -> Path {
        self.0.clone().join(<&str>::from(part))
    }

    pub fn file(&self, part: Part, name: &FileName) -> Path {
        self.file_of_day(part, name, "")
    }

    /// The entries of a batch are written twice. This second file has their outcomes, and replaces the first for a reader.
    pub fn outcomes(&self, name: &FileName) -> Path {
        self.file_of_day(Part::Entries, name, ".done")
    }

    fn file_of_day(&self, part: Part, name: &FileName, mark: &str) -> Path {
        let day = self.part(part).join(name.day.to_string());
        day.join(format!("{}{mark}.json.gz", name.stem))
    }
}

pub fn day_of(time: Time) -> Date {
    Offset::UTC.to_datetime(time.timestamp()).date()
}

/// The day that a folder such as `2026-01-15` is for.
pub fn day_of_folder(folder: &Path) -> Option<Date> {
    let name = folder.filename()?;
    name.parse()
        .ok()
        .filter(|day: &Date| day.to_string() == name)
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileName {
    pub day: Date,
    stem: String,
}

impl FileName {
    /// A name that no other writer can choose, so that no file is ever overwritten.
    pub fn unique(time: Time, names: NameFilter) -> Self {
        Self::new(time, uuid::Uuid::new_v4().as_u128(), names)
    }

    /// A name that whoever knows `time` and `key` can work out again.
    pub fn of_key(time: Time, key: &str) -> Self {
        let id = Sha256::digest(key).into_iter().take(16);
        let id = id.fold(0, |id, byte| id << 8 | u128::from(byte));
        Self::new(time, id, NameFilter::default())
    }

    fn new(time: Time, id: u128, NameFilter(bits): NameFilter) -> Self {
        let clock = time.timestamp().strftime("%H%M%S");
        Self {
            day: day_of(time),
            stem: format!("{clock}-{id:032x}-{bits:032x}"),
        }
    }
}

/// A file that the archive wrote, as a listing shows it.
#[derive(Clone, Debug)]
pub struct ListedFile {
    pub path: Path,
    pub name: FileName,
    pub has_outcomes: bool,
    pub names: NameFilter,
}

impl ListedFile {
    /// `None` for anybody else's file. One of ours may have been unpacked.
    pub fn recognize(day: Date, path: Path) -> Option<Self> {
        static OURS: LazyLock<Option<Regex>> = LazyLock::new(|| {
            Regex::new(r"^[0-9]{6}-[0-9a-f]{32}-[0-9a-f]{32}(\.done)?\.json(\.gz)?$").ok()
        });
        let file = path.filename()?;
        let (stem, ending) = file.split_once('.')?;
        OURS.as_ref()?.is_match(file).then_some(())?;
        Some(Self {
            name: FileName {
                day,
                stem: stem.to_owned(),
            },
            has_outcomes: ending.starts_with("done"),
            names: NameFilter(u128::from_str_radix(stem.rsplit('-').next()?, 16).ok()?),
            path,
        })
    }
}

/// A Bloom filter of the names that a file is about. It is part of the file's name, so a search by name opens few files.
///
/// A daemon that frees quota at once writes a file for each app, and a bucket answers a few dozen reads a second.
/// The filter of a large batch has every bit set, but large batches are few.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NameFilter(u128);

impl NameFilter {
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut filter = Self::default();
        filter.add(names);
        filter
    }

    pub fn add<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        for name in names.into_iter().filter(|name| !name.is_empty()) {
            if self.0 == u128::MAX {
                return;
            }
            for byte in &Sha256::digest(name)[..3] {
                self.0 |= 1 << (byte % 128);
            }
        }
    }

    pub fn may_hold(self, wanted: Self) -> bool {
        self.0 & wanted.0 == wanted.0
    }
}
