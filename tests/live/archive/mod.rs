//! The archive, with a real API server, a real S3 server and a stand-in kubelet.

mod bed;
mod causes;
mod expiry;
mod last_lines;
mod logs;
mod reading;
mod recording;
mod secrets;
mod stores;
