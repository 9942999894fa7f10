//! The choice of a rendering, and the JSON, whose fields are a contract.

use std::io::{self, Write};

use serde::Serialize;
use sweeper_core::{account::QueueAccount, model::Time};

use super::{text, view::Queues};
use crate::{json::write_value, notice::DaemonsJson};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum QueuesFormat {
    #[default]
    Table,
    Json,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct QueuesJson<'a> {
    version: u32,
    generated_at: Time,
    cluster: &'a str,
    complete: bool,
    queues: &'a [QueueAccount],
    #[serde(flatten)]
    daemons: DaemonsJson<'a>,
    warnings: Vec<String>,
}

impl Queues<'_> {
    pub fn write(&self, format: QueuesFormat, out: &mut dyn Write) -> io::Result<()> {
        let notices = &self.report.notices;
        let held_back = self.queues.iter().flat_map(|queue| {
            let notices = self
                .held_back
                .get(&queue.id)
                .into_iter()
                .flat_map(|it| &it.notices);
            notices.map(|notice| format!("{}: {notice}", queue.id))
        });
        let warnings = notices.all().map(ToString::to_string).chain(held_back);
        let json = QueuesJson {
            version: 1,
            generated_at: self.report.plan.now(),
            cluster: &self.report.origin.cluster,
            complete: self.report.plan.is_complete(),
            queues: &self.queues,
            daemons: notices.daemons_json(),
            warnings: warnings.chain(self.notes.iter().cloned()).collect(),
        };
        match format {
            QueuesFormat::Table => text::write(self, out),
            QueuesFormat::Json => write_value(&json, out),
        }
    }
}
