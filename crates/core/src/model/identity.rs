//! An object's UID and resourceVersion, which together are the precondition of a write.

use std::num::NonZeroU64;

use uuid::Uuid;

use super::Text;

/// Nearly always a UUID, which then needs no allocation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
pub enum Uid {
    /// Its halves. The first is never zero, which leaves room to tell the variants apart.
    #[display("{}", Uuid::from_u64_pair(_0.get(), *_1))]
    Uuid(NonZeroU64, u64),
    Other(Text),
}

impl From<&str> for Uid {
    fn from(text: &str) -> Self {
        // Only the spelling that prints back the same: a precondition must match to the letter.
        let canonical = text.len() == 36 && !text.bytes().any(|b| b.is_ascii_uppercase());
        let (high, low) = Uuid::try_parse(text).unwrap_or_default().as_u64_pair();
        match NonZeroU64::new(high) {
            Some(high) if canonical => Self::Uuid(high, low),
            _ => Self::Other(text.into()),
        }
    }
}

impl serde::Serialize for Uid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A `resourceVersion`. Nearly always a number, which then needs no allocation. Later ones are greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum Version {
    Other(Text),
    Number(u64),
}

impl From<&str> for Version {
    fn from(text: &str) -> Self {
        match text.parse() {
            // As with a UID, only the spelling that prints back the same.
            Ok(number) if !text.starts_with(['0', '+']) => Self::Number(number),
            _ => Self::Other(text.into()),
        }
    }
}

impl serde::Serialize for Version {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_sent_back_as_it_was_read() {
        for text in ["231", "0231", "+231", "0", "", "v2", "18446744073709551616"] {
            assert_eq!(serde_json::json!(Version::from(text)), text);
        }
    }

    #[test]
    fn a_uid_is_sent_back_as_it_was_read() {
        for text in [
            "3b749306-f4ea-4ecb-87a7-51f2796e8c6f",
            "3B749306-F4EA-4ECB-87A7-51F2796E8C6F",
            "3b749306f4ea4ecb87a751f2796e8c6f",
            "00000000-0000-0000-0000-000000000001",
            "uid-1",
        ] {
            assert_eq!(Uid::from(text).to_string(), text);
        }
    }

    #[test]
    fn versions_are_ordered_as_numbers() {
        assert!(Version::from("99") < Version::from("100"));
        assert!(Version::from("") < Version::from("1"));
    }
}
