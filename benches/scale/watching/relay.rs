//! Passes connections on to the API server, and counts the bytes that come back. It leaves TLS alone.

use std::io::{self, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use crate::support::ControlPlane;

pub struct Relay {
    pub kubeconfig: PathBuf,
    received: Arc<AtomicUsize>,
}

struct Counted(TcpStream, Arc<AtomicUsize>);

impl Relay {
    pub fn to(plane: &ControlPlane) -> Self {
        let server = plane.api.url.trim_start_matches("https://").to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let kubeconfig = plane.kubeconfig("relayed", &plane.api.token);
        let direct = fs::read_to_string(&kubeconfig).unwrap();
        let own = listener.local_addr().unwrap().to_string();
        fs::write(&kubeconfig, direct.replace(&server, &own)).unwrap();

        let received = Arc::<AtomicUsize>::default();
        let counter = received.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let upstream = TcpStream::connect(&server).unwrap();
                pass_on(&client, &upstream, Arc::default());
                pass_on(&upstream, &client, counter.clone());
            }
        });
        Self {
            kubeconfig,
            received,
        }
    }

    pub fn bytes(&self) -> f64 {
        self.received.load(Ordering::Relaxed) as f64
    }
}

fn pass_on(from: &TcpStream, to: &TcpStream, counter: Arc<AtomicUsize>) {
    let (mut from, mut to) = (
        from.try_clone().unwrap(),
        Counted(to.try_clone().unwrap(), counter),
    );
    thread::spawn(move || {
        _ = io::copy(&mut from, &mut to);
        _ = to.0.shutdown(Shutdown::Both);
    });
}

impl Write for Counted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.0.write(bytes)?;
        self.1.fetch_add(written, Ordering::Relaxed);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
