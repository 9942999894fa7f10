//! What can be wrong with a dump.

use std::io;

use crate::stream::Malformed;

#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct DumpError {
    pub file: String,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("it is cut short: {0}. Save it again")]
    CutShort(&'static str),
    #[error("it is empty")]
    Empty,
    #[error("it is a table, not JSON or YAML. Save it with `kubectl get … -o json`")]
    Table,
    #[error(
        "it is one page of a longer list (it has a `continue` token). Save the whole list with `kubectl get … -o json`"
    )]
    OnePage,
    #[error("line {0} is an error message of kubectl, so the dump lacks something")]
    KubectlFailed(u64),
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutShort("the compressed data ends early"),
            _ => Self::Io(error),
        }
    }
}
