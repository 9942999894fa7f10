//! The exit statuses, and the error with which a command ends.

use sweeper_core::{mask::mask, text::printable};
use sweeper_report::Report;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// Something could not be read or deleted.
    Failed = 1,
    /// Bad usage, configuration or input.
    Refused = 2,
    Leaks = 3,
}

impl Exit {
    pub fn of(report: &Report) -> Self {
        match report.has_failures() {
            true => Self::Failed,
            false => Self::Done,
        }
    }
}

pub struct Error {
    pub exit: Exit,
    /// Already masked and free of control characters.
    pub message: String,
}

impl Error {
    pub fn failed(cause: impl ToString) -> Self {
        Self {
            exit: Exit::Failed,
            message: printable(&mask(&cause.to_string())).into_owned(),
        }
    }

    pub fn refused(cause: impl ToString) -> Self {
        Self {
            exit: Exit::Refused,
            ..Self::failed(cause)
        }
    }
}
