//! The labels and annotations by which a person keeps an object.

use super::{Pin, RetentionWish, Text, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    Annotation,
    Label,
}

/// One label or annotation that pins.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct PinMark {
    pub place: Place,
    pub key: Text,
    pub pin: Pin,
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    /// The object is pinned while any of them holds.
    pub pins: Vec<PinMark>,
    pub retention_annotation: Option<RetentionWish>,
    /// Tools copy labels from one object to another, so this one can only lengthen a retention.
    pub retention_label: Option<RetentionWish>,
}

impl Marks {
    pub(super) const NONE: &Self = &Self {
        pins: Vec::new(),
        retention_annotation: None,
        retention_label: None,
    };

    pub fn is_empty(&self) -> bool {
        self == Self::NONE
    }

    pub fn pins_that_hold(
        &self,
        has_come: impl Fn(Time) -> bool,
    ) -> impl Iterator<Item = &PinMark> {
        self.pins
            .iter()
            .filter(move |mark| mark.pin.holds(&has_come))
    }

    pub fn retention_wishes(&self) -> impl Iterator<Item = &RetentionWish> {
        self.retention_annotation
            .iter()
            .chain(&self.retention_label)
    }
}
