//! The marker `CLUSTER/store-id`, by which a command recognises the very store that the daemon writes to.
