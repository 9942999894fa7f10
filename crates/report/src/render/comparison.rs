//! A comparison of two configurations in each format.

use std::io::{self, Write};

use askama::Template;
use itertools::chain;
use sweeper_core::compare::{Effect, Fate};

use super::{Format, csv, json, markdown, terminal, yaml};
use crate::document::{Comparison, Grid, Notice};
use crate::wording::phrase_of_code;
use crate::words::{around, or_empty};

/// How many rows a terminal shows.
const OBJECTS: usize = 10;
const SUMS: usize = 20;

/// The content that HTML and Markdown share. Only HTML uses the template.
#[derive(Template)]
#[template(path = "comparison.html")]
struct Article<'a> {
    headline: String,
    paragraphs: Vec<String>,
    sections: [(&'static str, &'a Grid); 3],
}

impl Comparison<'_> {
    /// `all` lifts the table's limit on rows.
    pub fn write(&self, format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Table => terminal::write(self.lines(all), out),
            Format::Json => json::write(self, out),
            Format::Yaml => yaml::write(self, out),
            Format::Csv => self.write_csv(out),
            Format::Markdown | Format::Html => self.write_article(format, out),
        }
    }

    fn lines(&self, all: bool) -> Vec<String> {
        let (text, limit) = (&*self.text, |rows| terminal::row_limit(all, rows));
        let mut lines = terminal::preface(self.report.preface);
        lines.push(text.headline.wrapped(""));
        lines.extend(text.details.iter().map(|it| it.wrapped("  ")));
        lines.extend(terminal::top_of(&text.losing_logs, limit(OBJECTS)));
        lines.extend(terminal::top_of(&self.sum_grid(), limit(SUMS)));
        lines.extend(terminal::top_of(&text.others, limit(OBJECTS)));
        let problem = |it: &String| Notice::from([&**it]).wrapped(&terminal::alarm());
        lines.extend(terminal::paragraph(text.problems.iter().map(problem)));
        lines
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let heading = "due,mode,thenVerdict,thenReason,thenDue,thenMode,effect,losesLogs";
        csv::write_objects(&self.report, heading, out, |_, object| {
            let cells = object.change.iter().map(|it| {
                [
                    or_empty(it.before.due),
                    it.before.mode.to_string(),
                    it.then.verdict.to_string(),
                    it.then.reason.to_owned(),
                    or_empty(it.then.due),
                    it.then.mode.to_string(),
                    it.effect.to_string(),
                    it.loses_logs.to_string(),
                ]
            });
            cells.flatten().collect()
        })
    }

    fn write_article(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let notices = chain(self.report.preface, &self.text.details).map(Notice::to_string);
        let as_of = format!("As of {}.", self.report.generated_at);
        let article = Article {
            headline: self.text.headline.to_string(),
            paragraphs: chain!(notices, self.text.problems.clone(), [as_of]).collect(),
            sections: [
                ("Pods that would lose their logs", &self.text.losing_logs),
                ("By namespace and kind", &self.sum_grid()),
                ("Each change", &self.object_grid()),
            ],
        };
        if format == Format::Html {
            return article.write_into(out);
        }
        let headline = markdown::text(&article.headline);
        writeln!(out, "# A change of configuration\n\n**{headline}**")?;
        (article.paragraphs.iter()).try_for_each(|it| writeln!(out, "\n{}", markdown::text(it)))?;
        (article.sections.iter()).try_for_each(|(title, it)| markdown::write_grid(title, it, out))
    }

    fn sum_grid(&self) -> Grid {
        let rows = self.compare.sums.iter().map(|sum| {
            let of = |effect| or_empty(sum.effects.get(&effect));
            [
                ("Namespace", sum.namespace.to_owned()),
                ("Kind", sum.kind.to_owned()),
                (">New leaks", of(Effect::NewLeak)),
                (">Enforced", of(Effect::Enforced)),
                (">Sooner", of(Effect::Sooner)),
                (">Later", of(Effect::Later)),
                (">Spared", of(Effect::Spared)),
                (">Other", of(Effect::Other)),
            ]
        });
        rows.collect()
    }

    fn object_grid(&self) -> Grid {
        let fate = |it: Fate| {
            let due = around(", due ", it.due, "");
            format!(
                "{} ({}){due}, mode {}",
                it.verdict,
                phrase_of_code(it.reason),
                it.mode
            )
        };
        let rows = self.report.apps.iter().flat_map(|app| {
            app.objects.into_iter().filter_map(move |object| {
                let change = object.change?;
                Some([
                    ("Namespace", app.namespace.to_owned()),
                    ("App", app.name.to_owned()),
                    ("Object", format!("{}/{}", object.kind, object.name)),
                    ("Change", change.effect.to_string()),
                    ("Now", fate(change.before)),
                    ("Then", fate(change.then)),
                ])
            })
        });
        rows.collect()
    }
}
