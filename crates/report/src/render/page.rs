//! The report as one self-contained HTML page. Its templates, style and script are in `../page`.
//!
//! The top is separate because it has the report's age, so a daemon renders it for each request. The
//! apps follow as JSON, which the script shows a page at a time.

use std::io::{self, Write};
use std::{fmt, time::Duration};

use askama::Template;
use askama::filters::{Escaper, Html};
use serde::Serialize;
use serde_json::ser::{CharEscape, CompactFormatter, Formatter, Serializer};
use sweeper_core::text::printable;

use crate::document::{AppCard, Document, Page, QueueCard, Step};
use crate::words::around;

/// How many are shown before the rest is folded away.
const QUEUES: usize = 4;
const PROBLEMS: usize = 3;
/// The most problems that the page lists. The JSON report has them all.
const ALL_PROBLEMS: usize = 200;
const APPS_WITHOUT_A_SCRIPT: usize = 100;
const SCRIPT: &str = include_str!("../page/report.js");

/// Why a daemon has no report, or only an old one.
#[derive(Debug)]
pub struct Banner {
    pub title: String,
    pub text: String,
    /// The error, if the banner is about a failure.
    pub cause: Option<String>,
}

#[derive(Default, Template)]
#[template(path = "frame.html")]
struct Top<'a, 'd> {
    document: Option<&'a Document<'d>>,
    /// The report's age. `None` in a saved page, whose script computes it from the reader's clock.
    age: Option<Duration>,
    banner: Option<&'a Banner>,
}

#[derive(Template)]
#[template(path = "report.html")]
struct Rest<'a, 'd> {
    document: &'a Document<'d>,
    page: &'a Page<'d>,
    /// Those that are shown, and those that are folded away.
    problems: (&'a [Step], &'a [Step]),
    queues: (&'a [QueueCard], &'a [QueueCard]),
    first_apps: Vec<AppCard<'d>>,
}

/// Splits into what is shown and what is folded away. The "N more" link takes a line
/// itself, so it never hides a single item.
fn fold_after<T>(number: usize, all: &[T]) -> (&[T], &[T]) {
    match all.len() > number + 1 {
        true => all.split_at(number),
        false => (all, &[]),
    }
}

impl Document<'_> {
    /// A daemon passes the report's present age and, if it could not renew the report, a banner that says why.
    pub fn top_of_page(&self, age: Option<Duration>, banner: Option<&Banner>) -> String {
        let document = Some(self);
        Top {
            document,
            age,
            banner,
        }
        .to_string()
    }

    pub fn write_rest_of_page(&self, out: &mut dyn Write) -> io::Result<()> {
        let (page, mut problems) = (&*self.page, self.summary.problems.clone());
        if problems.len() > ALL_PROBLEMS {
            let more = problems.split_off(ALL_PROBLEMS).len();
            let more = format!("… and {more} more, which the JSON report has.");
            problems.push(Step::remark(more));
        }
        let rest = Rest {
            document: self,
            page,
            problems: fold_after(PROBLEMS, &problems),
            queues: fold_after(QUEUES, &page.queues),
            first_apps: page.apps.iter().take(APPS_WITHOUT_A_SCRIPT).collect(),
        };
        rest.write_into(out)?;
        write!(out, "\n<script id=\"data\" type=\"application/json\">")?;
        (page.apps).serialize(&mut Serializer::with_formatter(&mut *out, InAScript))?;
        writeln!(out, "</script>\n<script>\n{SCRIPT}</script>")?;
        writeln!(out, "</body>\n</html>")
    }
}

impl Banner {
    /// A whole page that says only this.
    pub fn page(&self) -> String {
        let (banner, top) = (Some(self), Top::default());
        Top { banner, ..top }.to_string()
    }
}

impl fmt::Display for Banner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = around(" The cause: ", self.cause.as_ref(), "");
        write!(f, "{}. {}{cause}", self.title, self.text)
    }
}

/// Escapes control characters as well as HTML. `askama.toml` applies it to every value in an HTML template.
#[derive(Clone, Copy)]
pub struct PrintableHtml;

impl Escaper for PrintableHtml {
    fn write_escaped_str<W: fmt::Write>(&self, out: W, text: &str) -> fmt::Result {
        Html.write_escaped_str(out, &printable(text))
    }
}

/// Formats JSON for a `<script>` element. It escapes control characters, and `<`,
/// with which a string could end the element.
struct InAScript;

impl Formatter for InAScript {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let text = printable(text).replace('\\', "\\\\");
        out.write_all(text.replace('<', "\\u003c").as_bytes())
    }

    fn write_char_escape<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        it: CharEscape,
    ) -> io::Result<()> {
        let control = match it {
            CharEscape::Backspace => 0x08,
            CharEscape::FormFeed => 0x0c,
            CharEscape::LineFeed => b'\n',
            CharEscape::CarriageReturn => b'\r',
            CharEscape::Tab => b'\t',
            CharEscape::AsciiControl(byte) => byte,
            _ => return CompactFormatter.write_char_escape(out, it),
        };
        self.write_string_fragment(out, &char::from(control).to_string())
    }
}
