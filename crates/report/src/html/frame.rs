//! The top of the page: its head, the report's age, and what a daemon has to say of itself.

use std::{fmt, time::Duration};

use askama::Template;

use super::amounts::moment;
use crate::{Report, words};

/// Why a daemon has no report, or only an old one.
#[derive(Debug)]
pub struct Banner {
    pub title: String,
    pub text: String,
    /// Only a failure has one.
    pub cause: Option<String>,
}

/// What a daemon knows of its report at the moment that it is read.
pub struct Served {
    pub age: Duration,
    pub failure: Option<Banner>,
}

#[derive(Template)]
#[template(path = "frame.html")]
struct Frame<'a> {
    report: Option<&'a Report>,
    as_of: String,
    /// In seconds, and in words. A saved page leaves it to the script.
    age: Option<(u64, String)>,
    banner: Option<&'a Banner>,
}

impl Report {
    pub fn top_of_page(&self, served: Option<&Served>) -> String {
        let frame = Frame {
            report: Some(self),
            as_of: moment(self.plan.now()),
            age: served.map(|served| (served.age.as_secs(), words::duration(served.age))),
            banner: served.and_then(|served| served.failure.as_ref()),
        };
        frame.to_string()
    }
}

impl Banner {
    /// A whole page that says only this.
    pub fn page(&self) -> String {
        let frame = Frame {
            report: None,
            as_of: String::new(),
            age: None,
            banner: Some(self),
        };
        frame.to_string()
    }
}

impl fmt::Display for Banner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}. {}", self.title, self.text)?;
        let mut cause = self.cause.iter();
        cause.try_for_each(|cause| write!(f, " The cause: {cause}"))
    }
}
