//! Generates what the Helm chart must know of the code. It is built only as a test, so it is no part of the binary.

mod files;
mod kinds;
mod schema;
