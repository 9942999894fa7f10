//! The small passes that are under way, and when there is room for another.

use std::time::Duration;

use tokio::time::Instant;

use crate::model::Text;

const PASSES_AT_ONCE: usize = 24;
/// More than one, so that a long pass does not hold up the next dead app of its own namespace.
const PASSES_IN_A_NAMESPACE: usize = 3;
/// A pass begins with its second look, which costs the server a scan of the namespace's pods however few apps it is for.
/// So few passes begin together. When many drivers end at once, the namespaces that wait then need one look each.
const BEGINNING_AT_ONCE: usize = 4;
/// After this a pass no longer counts as beginning, so one that hangs holds the others up no longer.
const BEGINNING: Duration = Duration::from_secs(1);

/// Each pass's namespace and start, oldest first.
#[derive(Default)]
pub struct UnderWay(Vec<(Text, Instant)>);

impl UnderWay {
    /// Returns what `end` takes.
    pub fn begin(&mut self, namespace: &Text) -> (Text, Instant) {
        let pass = (namespace.clone(), Instant::now());
        self.0.push(pass.clone());
        pass
    }

    pub fn end(&mut self, pass: &(Text, Instant)) {
        if let Some(at) = self.0.iter().position(|it| it == pass) {
            self.0.remove(at);
        }
    }

    /// The first moment from `wish` on at which another may begin. `None` if one must end first.
    pub fn room_at(&self, wish: Instant) -> Option<Instant> {
        let blocking = self.0.iter().nth_back(BEGINNING_AT_ONCE - 1);
        let at = blocking.map_or(wish, |(_, began)| wish.max(*began + BEGINNING));
        (self.0.len() < PASSES_AT_ONCE).then_some(at)
    }

    pub fn has_room_in(&self, namespace: &Text) -> bool {
        self.0.iter().filter(|(name, _)| name == namespace).count() < PASSES_IN_A_NAMESPACE
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_fifth_pass_waits_for_one_of_four_to_end_or_for_a_second() {
    let (mut under_way, now) = (UnderWay::default(), Instant::now());
    let passes = ["a", "a", "a", "b"].map(|name| under_way.begin(&name.into()));
    assert_eq!(under_way.room_at(now), Some(now + BEGINNING));
    assert!(!under_way.has_room_in(&"a".into()) && under_way.has_room_in(&"b".into()));

    under_way.end(&passes[0]);
    assert_eq!(under_way.room_at(now), Some(now));

    for _ in 3..PASSES_AT_ONCE {
        under_way.begin(&"c".into());
    }
    assert_eq!(under_way.room_at(now), None);
}
