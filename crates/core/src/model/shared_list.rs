//! Values and lists that many records share.

use std::hash::{Hash, Hasher};
use std::{borrow::Borrow, ops::Deref};

use foldhash::HashSet;
use smart_default::SmartDefault;
use triomphe::{Arc, ThinArc};

/// The copy of `value` that is `known`, or a new one that is known from now on.
pub fn share<T: Hash + Eq>(known: &mut HashSet<Arc<T>>, value: T) -> Arc<T> {
    known.get(&value).cloned().unwrap_or_else(|| {
        let shared = Arc::new(value);
        known.insert(shared.clone());
        shared
    })
}

pub fn share_list<T: Clone + Hash + Eq>(
    known: &mut HashSet<SharedList<T>>,
    items: Vec<T>,
) -> SharedList<T> {
    if items.is_empty() {
        return SharedList::default();
    }
    known.get(&*items).cloned().unwrap_or_else(|| {
        let shared = SharedList::from(items);
        known.insert(shared.clone());
        shared
    })
}

/// Like `Arc<[T]>`, but one pointer wide. Each object has several.
#[derive(Clone, Debug, SmartDefault, PartialEq, Eq)]
pub struct SharedList<T>(Option<ThinArc<(), T>>);

impl<T> From<Vec<T>> for SharedList<T> {
    fn from(items: Vec<T>) -> Self {
        Self((!items.is_empty()).then(|| ThinArc::from_header_and_iter((), items.into_iter())))
    }
}

impl<T> FromIterator<T> for SharedList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<T> Deref for SharedList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_ref().map_or(&[], |list| &list.slice)
    }
}

impl<'a, T> IntoIterator for &'a SharedList<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

// It compares and hashes as its slice does, so that a set of them can be searched by a slice.
impl<T> Borrow<[T]> for SharedList<T> {
    fn borrow(&self) -> &[T] {
        self
    }
}

impl<T: Hash> Hash for SharedList<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
