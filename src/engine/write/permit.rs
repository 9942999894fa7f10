//! The token without which no delete or patch can be built.

/// `Call::delete` and `Call::patch` ask for one. Only the guarded write can make one, so the compiler refuses a
/// delete anywhere else.
pub struct WritePermit(());

impl WritePermit {
    pub(super) fn new() -> Self {
        Self(())
    }
}
