//! One resource of a queue as a bar. Each state has a pattern of its own, so that it reads without colour.

use console::{Style, style};
use sweeper_core::{
    account::{QueueAccount, State},
    model::Quantity,
};

use crate::words::amount;

const CELLS: usize = 32;
const FREE: &str = "·";

pub struct Bar<'a> {
    resource: &'a str,
    parts: Vec<(Look, Quantity)>,
    /// What the whole length stands for: the capacity, or what is taken if that is more.
    whole: f64,
}

struct Look {
    pattern: &'static str,
    word: &'static str,
    style: Style,
}

fn look(state: Option<State>) -> Look {
    let plain = Style::new();
    let (pattern, word, style) = match state {
        Some(State::Working) => ("█", "working", plain.green()),
        Some(State::Leaked) => ("▓", "leaked", plain.red()),
        Some(State::Soon) => ("▞", "within grace", plain.red()),
        Some(State::Suspected) => ("▒", "suspected", plain.yellow()),
        Some(State::Kept) => ("▄", "kept", plain.magenta()),
        Some(State::Other) => ("░", "not Spark's", plain.blue()),
        None => ("?", "not seen", plain),
    };
    Look {
        pattern,
        word,
        style,
    }
}

impl<'a> Bar<'a> {
    /// `None` if none of the resource is taken.
    pub fn new(queue: &QueueAccount, resource: &'a str) -> Option<Self> {
        let held = queue.held.iter().map(|(state, held)| (Some(state), held));
        let parts = held.chain([(None, &queue.unseen)]);
        let parts = parts.filter_map(|(state, held)| Some((look(state), held.get(resource)?)));
        let whole = queue
            .taken()
            .get(resource)?
            .max(queue.limit(resource).unwrap_or_default());
        Some(Self {
            resource,
            parts: parts.collect(),
            whole: whole.as_f64(),
        })
    }

    pub fn drawing(&self) -> String {
        let (mut drawing, mut drawn, mut sum) = (String::new(), 0, 0.0);
        for (position, (look, quantity)) in self.parts.iter().enumerate() {
            sum += quantity.as_f64();
            // However small a part is, it gets a cell, and leaves one for each part after it.
            let last_possible = CELLS - (self.parts.len() - 1 - position);
            let end = (CELLS as f64 * sum / self.whole).round() as usize;
            let end = end.max(drawn + 1).min(last_possible);
            drawing += &look
                .style
                .apply_to(look.pattern.repeat(end - drawn))
                .to_string();
            drawn = end;
        }
        format!("{drawing}{}", style(FREE.repeat(CELLS - drawn)).dim())
    }

    /// An entry for each part, such as `▓ 4 leaked`.
    pub fn legend(&self) -> Vec<String> {
        let entry = |(look, quantity): &(Look, Quantity)| {
            let pattern = look.style.apply_to(look.pattern);
            format!(
                "{pattern} {} {}",
                amount(self.resource, *quantity),
                look.word
            )
        };
        self.parts.iter().map(entry).collect()
    }
}
