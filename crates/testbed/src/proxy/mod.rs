//! A proxy in front of the API server, which records each request and injects faults.

mod message;
mod watches;

use std::io::{self, BufReader};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Once};
use std::thread;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use serde_json::Value;

use super::Api;
pub use message::{Request, Response, deleting, listing, reading, watching};

#[derive(Clone)]
pub enum Fault {
    /// Runs this action, and then passes the request on.
    Hook(Arc<dyn Fn() + Send + Sync>),
    /// Answers in the server's place.
    Reply(Response),
    /// Changes the server's answer.
    Rewrite(Arc<dyn Fn(&mut Response) + Send + Sync>),
    /// Never passes the request on, and never answers.
    Stall,
    /// Sends half of the server's answer, then nothing.
    StallBody,
    /// Sends half of the server's answer, then hangs up.
    Cut,
}

impl Fault {
    pub fn hook(action: impl Fn() + Send + Sync + 'static) -> Self {
        Self::Hook(Arc::new(action))
    }

    pub fn rewrite(change: impl Fn(&mut Response) + Send + Sync + 'static) -> Self {
        Self::Rewrite(Arc::new(change))
    }

    pub fn rewrite_json(change: impl Fn(&mut Value) + Send + Sync + 'static) -> Self {
        Self::rewrite(move |response| {
            let mut body = serde_json::from_slice(&response.body).unwrap();
            change(&mut body);
            response.body = body.to_string().into();
        })
    }

    /// Changes what the server's clock seems to say.
    pub fn date(change: impl Fn(Timestamp) -> Timestamp + Send + Sync + 'static) -> Self {
        Self::rewrite(move |response| {
            let date = change(
                DateTimeParser::new()
                    .parse_timestamp(&response.headers["date"])
                    .unwrap(),
            );
            response
                .headers
                .insert("date".to_owned(), message::http_date(date));
        })
    }
}

struct Rule {
    matches: Box<dyn FnMut(&Request) -> bool + Send>,
    fault: Fault,
}

struct State {
    server: Api,
    rules: Mutex<Vec<Rule>>,
    requests: Mutex<Vec<Request>>,
    closed: AtomicBool,
    watches: watches::Watches,
}

/// Speaks plain HTTP to its clients, and passes their own tokens on.
pub struct Proxy {
    address: SocketAddr,
    state: Arc<State>,
}

impl Proxy {
    pub fn start(server: &Api) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = State {
            server: server.clone(),
            rules: Mutex::default(),
            requests: Mutex::default(),
            closed: false.into(),
            watches: Default::default(),
        };
        let proxy = Self {
            address: listener.local_addr().unwrap(),
            state: Arc::new(state),
        };
        let state = Arc::clone(&proxy.state);
        thread::spawn(move || {
            for client in listener
                .incoming()
                .flatten()
                .take_while(|_| !state.closed.load(Ordering::SeqCst))
            {
                let state = Arc::clone(&state);
                thread::spawn(move || state.serve(&client));
            }
        });
        proxy
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Applies the fault to each request that matches.
    pub fn always(&self, matches: impl FnMut(&Request) -> bool + Send + 'static, fault: Fault) {
        self.state.rules.lock().unwrap().push(Rule {
            matches: Box::new(matches),
            fault,
        });
    }

    /// Applies the fault to the first `count` requests that match.
    pub fn times(
        &self,
        count: usize,
        mut matches: impl FnMut(&Request) -> bool + Send + 'static,
        fault: Fault,
    ) {
        let mut left = 0..count;
        self.always(
            move |request| matches(request) && left.next().is_some(),
            fault,
        );
    }

    /// Runs `action` once, with an administrator's client. No request that matches passes before it is done.
    pub fn before(
        &self,
        matches: impl FnMut(&Request) -> bool + Send + 'static,
        action: impl Fn(&Api) + Send + Sync + 'static,
    ) {
        let (once, server) = (Once::new(), self.state.server.clone());
        self.always(
            matches,
            Fault::hook(move || once.call_once(|| action(&server))),
        );
    }

    /// Runs `action` once, when a sweep has listed everything and not yet had its second look.
    pub fn after_listing(&self, action: impl Fn(&Api) + Send + Sync + 'static) {
        let mut pods_listed = false;
        let past_listing = move |request: &Request| {
            pods_listed |= listing("pods")(request);
            pods_listed && request.subject().is_some() && !request.is_listing()
        };
        self.before(past_listing, action);
    }

    /// Ends the open watches of a kind, after one last event if there is one.
    pub fn end_watches(&self, plural: &str, last_event: Option<&Value>) {
        self.state.watches.end(plural, last_event);
    }

    /// From now on the watches of a kind stay open, and pass on nothing.
    pub fn mute_watches(&self, plural: &str) {
        self.state.watches.mute(plural);
    }

    /// Ends every fault.
    pub fn heal(&self) {
        self.state.rules.lock().unwrap().clear();
    }

    /// The requests so far that match, in the order of their arrival.
    pub fn requests(&self, matches: impl Fn(&Request) -> bool) -> Vec<Request> {
        self.state
            .requests
            .lock()
            .unwrap()
            .iter()
            .filter(|request| matches(request))
            .cloned()
            .collect()
    }

    /// The name in each DELETE so far, in order, whatever came of it.
    pub fn deletes(&self) -> Vec<String> {
        let name = |request: &Request| request.path.rsplit('/').next().unwrap().to_owned();
        self.requests(Request::is_delete).iter().map(name).collect()
    }

    /// `METHOD path` of each request so far that is no GET.
    pub fn writes(&self) -> Vec<String> {
        let line = |request: &Request| format!("{} {}", request.method, request.path);
        self.requests(|request| request.method != "GET")
            .iter()
            .map(line)
            .collect()
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.state.closed.store(true, Ordering::SeqCst);
        // Wakes the thread that accepts.
        TcpStream::connect(self.address).ok();
    }
}

impl State {
    fn serve(&self, mut client: &TcpStream) -> io::Result<()> {
        client.set_nodelay(true)?;
        let mut input = BufReader::new(client);
        while let Some(request) = Request::read(&mut input) {
            let (number, faults) = self.record(&request);
            if request.is_watch()
                && !faults
                    .iter()
                    .any(|fault| matches!(fault, Fault::Reply(_) | Fault::Stall))
            {
                return self.relay_watch(&request, number, client);
            }
            let Some(response) = self.answer(request, &faults)? else {
                return wait_for_hang_up(input);
            };
            self.requests.lock().unwrap()[number].status = response.status;
            match faults
                .iter()
                .find(|fault| matches!(fault, Fault::Cut | Fault::StallBody))
            {
                None => response.write(&mut client, response.body.len())?,
                Some(fault) => {
                    response.write(&mut client, response.body.len() / 2)?;
                    return if matches!(fault, Fault::Cut) {
                        Ok(())
                    } else {
                        wait_for_hang_up(input)
                    };
                }
            }
        }
        Ok(())
    }

    /// Returns the request's place in the record, and the faults that it meets.
    fn record(&self, request: &Request) -> (usize, Vec<Fault>) {
        let mut rules = self.rules.lock().unwrap();
        let faults = rules
            .iter_mut()
            .filter_map(|rule| (rule.matches)(request).then(|| rule.fault.clone()))
            .collect();
        let mut requests = self.requests.lock().unwrap();
        requests.push(request.clone());
        (requests.len() - 1, faults)
    }

    /// `None` if no answer shall come.
    fn answer(&self, mut request: Request, faults: &[Fault]) -> io::Result<Option<Response>> {
        for fault in faults {
            match fault {
                Fault::Hook(action) => action(),
                Fault::Reply(response) => return Ok(Some(response.clone())),
                Fault::Stall => return Ok(None),
                Fault::Rewrite(_) => drop(request.headers.remove("accept-encoding")),
                Fault::StallBody | Fault::Cut => {}
            }
        }
        let mut response = self.forward(&request).map_err(io::Error::other)?;
        for fault in faults {
            if let Fault::Rewrite(change) = fault {
                change(&mut response);
            }
        }
        Ok(Some(response))
    }

    /// The head of the answer, and its body still to be read.
    fn open(&self, request: &Request) -> Result<(Response, ureq::Body), ureq::Error> {
        let mut upstream = http::Request::builder()
            .method(&*request.method)
            .uri(format!("{}{}", self.server.url, request.target));
        for (name, value) in request
            .headers
            .iter()
            .filter(|(name, _)| !message::is_framing(name))
        {
            upstream = upstream.header(name, value);
        }
        let (head, body) = self
            .server
            .agent
            .run(upstream.body(&request.body)?)?
            .into_parts();
        let field = |(name, value): (&http::HeaderName, &http::HeaderValue)| {
            (
                name.to_string(),
                String::from_utf8_lossy(value.as_bytes()).into_owned(),
            )
        };
        let response = Response {
            status: head.status.as_u16(),
            headers: head.headers.iter().map(field).collect(),
            body: Vec::new(),
        };
        Ok((response, body))
    }

    fn forward(&self, request: &Request) -> Result<Response, ureq::Error> {
        let (mut response, mut body) = self.open(request)?;
        response.body = body.with_config().read_to_vec()?;
        Ok(response)
    }

    /// Passes a watch on event by event, until either side hangs up.
    fn relay_watch(&self, request: &Request, number: usize, client: &TcpStream) -> io::Result<()> {
        let (head, body) = self.open(request).map_err(io::Error::other)?;
        self.watches.open(request, &head, client)?;
        // The status is recorded after the watch is open, so that a test which waits for the status can rely on the
        // watch.
        self.requests.lock().unwrap()[number].status = head.status;
        self.watches.relay(request, body.into_reader(), client)
    }
}

fn wait_for_hang_up(mut input: impl io::Read) -> io::Result<()> {
    io::copy(&mut input, &mut io::sink()).map(drop)
}
