//! What every document is made of.

use std::{cell::LazyCell, fmt};

use serde::{Serialize, Serializer};

/// A part that is computed when a renderer first reads it, so that a format does no work for parts that it does not show.
pub type Lazy<'a, T> = LazyCell<T, Box<dyn FnOnce() -> T + 'a>>;

pub fn lazy<'a, T>(make: impl FnOnce() -> T + 'a) -> Lazy<'a, T> {
    LazyCell::new(Box::new(make))
}

/// A list whose rows are made one by one as they are read, so that they are never all in memory.
pub struct Rows<'a, T>(Box<dyn Fn() -> Box<dyn Iterator<Item = T> + 'a> + 'a>);

impl<'a, T> Rows<'a, T> {
    pub fn new(rows: impl Iterator<Item = T> + Clone + 'a) -> Self {
        Self(Box::new(move || Box::new(rows.clone())))
    }

    pub fn iter(&self) -> Box<dyn Iterator<Item = T> + 'a> {
        self.0()
    }
}

impl<T: Serialize> Serialize for Rows<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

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

/// A message, the commands that it introduces if any, and what running those will do.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Step {
    pub text: String,
    pub commands: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub effect: String,
}

impl Step {
    pub fn new(text: impl ToString, commands: impl IntoIterator<Item = String>) -> Self {
        Self {
            text: text.to_string(),
            commands: commands.into_iter().collect(),
            effect: String::new(),
        }
    }

    pub fn remark(text: impl ToString) -> Self {
        Self::new(text, [])
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)?;
        self.commands.iter().try_for_each(|it| write!(f, ": {it}"))
    }
}

/// A table in plain text. A column with nothing in it is left out.
#[derive(Default)]
pub struct Grid {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy)]
pub struct Column {
    pub title: &'static str,
    pub is_number: bool,
}

impl Column {
    /// A title that begins with `>` is a column of numbers.
    pub fn new(title: &'static str) -> Self {
        Self {
            title: title.trim_start_matches('>'),
            is_number: title.starts_with('>'),
        }
    }
}

/// Collects rows in which each cell comes with the title of its column.
impl<const N: usize> FromIterator<[(&'static str, String); N]> for Grid {
    fn from_iter<I: IntoIterator<Item = [(&'static str, String); N]>>(rows: I) -> Self {
        let (mut grid, mut used) = (Self::default(), [None; N]);
        for row in rows {
            for (column, (title, cell)) in used.iter_mut().zip(&row) {
                *column = column.or((!cell.is_empty()).then(|| Column::new(title)));
            }
            grid.rows.push(row.map(|(_, cell)| cell).into());
        }
        for row in &mut grid.rows {
            let mut columns = used.iter();
            row.retain(|_| columns.next().is_some_and(Option::is_some));
        }
        grid.columns = used.into_iter().flatten().collect();
        grid
    }
}
