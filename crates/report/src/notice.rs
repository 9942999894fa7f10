//! What a command says beside its report: of the daemon, of what holds leaks back, and of the user's rights.

use std::{
    collections::BTreeSet,
    fmt,
    io::{self, Write},
};

use console::{measure_text_width, style};
use serde::Serialize;
use sweeper_core::{model::Text, text::printable};

use super::wrap::{WIDTH, write_wrapped};

/// A few sentences, in phrases that a terminal keeps on one line each, so that a flag or a reason stays whole.
#[derive(Clone)]
pub struct Notice(pub Vec<String>);

impl<const N: usize> From<[&str; N]> for Notice {
    fn from(phrases: [&str; N]) -> Self {
        Self(phrases.map(str::to_owned).into())
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.join(" "))
    }
}

impl Notice {
    /// In 80 columns. Further lines begin under the first phrase.
    pub fn write_after(&self, start: &str, out: &mut dyn Write) -> io::Result<()> {
        let room = WIDTH.saturating_sub(measure_text_width(start));
        let phrases = Vec::from_iter(self.0.iter().map(|phrase| printable(phrase)));
        let pieces = phrases.iter().flat_map(|phrase| {
            let is_too_long = measure_text_width(phrase) > room;
            phrase.split(move |c| is_too_long && c == ' ')
        });
        write_wrapped(start, pieces, " ", out)
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_after(&format!("{} ", style("!").red().bold()), out)
    }
}

/// Empty in the daemon's own reports.
#[derive(Default)]
pub struct Notices {
    /// What a reader must know before the report.
    pub preface: Vec<Notice>,
    /// The preface begins with where the user's rights reach, so the lists that were forbidden are not named one by one.
    pub covers_forbidden_lists: bool,
    /// The modes and the breaker, where they keep leaks that are shown.
    pub held_back: Vec<Notice>,
    /// How many of the leaks a daemon's modes let it delete, and that in words.
    pub enforced_leaks: Option<(usize, String)>,
    pub daemons: Vec<DaemonSummary>,
    /// The command has a configuration of its own, which a daemon's differs from.
    pub differs_from_a_daemon: bool,
    /// The namespaces of the report that a pause binds.
    pub paused_in: BTreeSet<Text>,
}

impl Notices {
    pub fn daemons_json(&self) -> DaemonsJson<'_> {
        DaemonsJson {
            daemon: self.daemons.first(),
            daemons: Some(&self.daemons[..]).filter(|all| all.len() > 1),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Notice> {
        self.preface.iter().chain(&self.held_back)
    }

    pub fn write_preface(&self, out: &mut dyn Write) -> io::Result<()> {
        self.preface.iter().try_for_each(|it| it.write(out))?;
        match self.preface.is_empty() {
            true => Ok(()),
            false => writeln!(out),
        }
    }
}

/// The first daemon, and all of them if there are several.
#[derive(Serialize)]
pub struct DaemonsJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    daemon: Option<&'a DaemonSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daemons: Option<&'a [DaemonSummary]>,
}

/// Its fields are a contract.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DaemonSummary {
    pub name: String,
    /// `None` if its configuration could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differs_in: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paused: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub breaker_open_in: Vec<String>,
}
