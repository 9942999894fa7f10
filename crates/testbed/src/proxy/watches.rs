//! The watches that pass through the proxy, which a test can end or mute.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Mutex;

use serde_json::Value;

use super::message::{Request, Response, is_framing};

#[derive(Default)]
pub struct Watches {
    /// By plural. Each write to a client holds the lock, so that events do not mix.
    open: Mutex<Vec<(String, TcpStream)>>,
    muted: Mutex<BTreeSet<String>>,
}

impl Watches {
    pub fn open(
        &self,
        request: &Request,
        head: &Response,
        mut client: &TcpStream,
    ) -> io::Result<()> {
        // Without a length or chunks, the end of the connection is the end of the body.
        write!(client, "HTTP/1.1 {} \r\nconnection: close\r\n", head.status)?;
        for (name, value) in head.headers.iter().filter(|(name, _)| !is_framing(name)) {
            write!(client, "{name}: {value}\r\n")?;
        }
        client.write_all(b"\r\n")?;
        let plural = request.subject().unwrap_or_default().0.to_owned();
        self.open
            .lock()
            .unwrap()
            .push((plural, client.try_clone()?));
        Ok(())
    }

    pub fn relay(
        &self,
        request: &Request,
        events: impl Read,
        mut client: &TcpStream,
    ) -> io::Result<()> {
        let plural = request.subject().unwrap_or_default().0;
        let relayed = BufReader::new(events).lines().try_for_each(|event| {
            let (event, _open) = (event?, self.open.lock().unwrap());
            match self.muted.lock().unwrap().contains(plural) {
                true => Ok(()),
                false => client.write_all(format!("{event}\n").as_bytes()),
            }
        });
        client.shutdown(Shutdown::Both).and(relayed)
    }

    pub fn end(&self, plural: &str, last_event: Option<&Value>) {
        let mut open = self.open.lock().unwrap();
        for (_, mut client) in open.extract_if(.., |(kind, _)| kind == plural) {
            last_event
                .into_iter()
                .for_each(|event| _ = writeln!(client, "{event}"));
            _ = client.shutdown(Shutdown::Both);
        }
    }

    pub fn mute(&self, plural: &str) {
        self.muted.lock().unwrap().insert(plural.to_owned());
    }
}
