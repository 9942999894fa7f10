//! Credentials that are known by how they look, whatever their key.

use std::{ops::Range, sync::LazyLock};

use memchr::{memmem, memrchr};
use regex::bytes::{Captures, Regex};

use super::keys::{KeyClass, class_of, has_any, is_plain};
use super::settings::end_of_line;

/// In each pattern, the first group that matched is the secret. The token formats are chosen so that the names of
/// Kubernetes objects, which have no capitals or underscores, do not fit them.
const SHAPES: [&str; 7] = [
    concat!(
        r"\b((?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]+|gh[pousr]_\w{20,}|github_pat_\w+",
        r"|glpat-[\w-]{16,}|xox[abeprs]-[\w-]{10,}|dapi[0-9a-f]{32}[\w-]*|[rs]k_(?:live|test)_\w+|hf_[A-Za-z0-9]{30,}",
        r"|npm_[A-Za-z0-9]{30,}|pypi-Ag[\w-]+|hv[sb]\.[\w-]{20,}|SG\.[\w-]{16,}\.[\w-]+|sk-(?:ant|proj)-[\w-]{20,}",
        r"|sk-[A-Za-z0-9]{20,}|eyJ[\w-]{8,}\.[\w-]{2,}\.[\w.-]*|LS0tLS1CRUdJTi[\w+/=]+",
        r"|dckr_pat_[\w-]+|[\w.]{3}\dQ~[\w~.-]{31,}|[A-Za-z0-9+/]{86}\\?=\\?=)",
    ),
    r#"(?:hooks\.\w+\.com|discord(?:app)?\.com/api/webhooks|(?:webhook|outlook)\.office\.com|api\.telegram\.org)\\?/([^\s"'<>]+)"#,
    r"\.azurewebsites\.net\S*[?&]code\\?=([\w%=/+-]+)",
    // Oracle's `user/password@host`.
    r#"(?i)(?:jdbc\\?:oracle\\?:\w+\\?:|sqlplus(?: -\w+)* )[^\s/@]+/("[^"\n]*"|\S+)@"#,
    r#"(?:^|\s)(?:-u|--user|--proxy-user)[ =]+["']?[^\s:]+:([^\s"']+)"#,
    r#"\b(?:mysql|mysqldump|mariadb|beeline|sshpass|sqlcmd|mongo|mongosh|login|redis-cli)\b(?: [^\n|;&]*?)?? -[pPa] ?('[^'\n]*'|"[^"\n]*"|[^\s-]\S*)"#,
    r#"(?i)\b(?:identified by|password) +(?:'([^'\n]+)'|"([^"\n]+)")"#,
];

/// The credential after an HTTP authentication scheme. `after_a_scheme` lets the words of a sentence stay, as in "Basic
/// authentication".
const SCHEME: &str = r"\b(?:(?i:bearer)|Basic|ApiKey) +([\w.~+/=-]{6,})";
/// Such as `user:password@tcp(host)/db`.
const DSN: &str = r#"(?:^|[\s="'>])[\w.-]+\\?:([^\s/]\S*)@(?:tcp\(|unix\(|[\w.-]+(?:\\?:[0-9]{2,5})?(?:[/\s"'<]|$))"#;
const URL: &str = r#"[A-Za-z0-9]\\?:\\?/\\?/[^\s"<>]*"#;
/// Hadoop's XML, with the value before the name. `settings` finds it in the usual order.
const VALUE_THEN_NAME: &str = r"<property>\s*<value>([^<]*)</value>\s*<name>([^<]*)</name>";

/// Where the secret of a match is, if it has one.
type Locate = fn(&[u8], &Captures) -> Option<Range<usize>>;

static PATTERNS: LazyLock<Option<Vec<(Regex, Locate)>>> = LazyLock::new(|| {
    let first_group: Locate = |_, groups| Some(groups.iter().skip(1).flatten().next()?.range());
    let others: [(_, Locate); 4] = [
        (SCHEME, after_a_scheme),
        (URL, |text, url| {
            credentials_of_url(text, url.get(0)?.range())
        }),
        (DSN, |_, groups| {
            let is_a_url = memmem::find(&groups[1], b"//").is_some();
            Some(groups.get(1)?.range()).filter(|_| !is_a_url)
        }),
        (VALUE_THEN_NAME, |_, groups| {
            let class = class_of(&String::from_utf8_lossy(&groups[2]));
            Some(groups.get(1)?.range()).filter(|_| class != KeyClass::Harmless)
        }),
    ];
    let all = SHAPES.map(|it| (it, first_group)).into_iter().chain(others);
    let ascii = |(pattern, locate)| Some((Regex::new(&format!("(?-u){pattern}")).ok()?, locate));
    all.map(ascii).collect()
});

/// The places of the secrets in `text`, in no order.
pub fn find(text: &str) -> Vec<Range<usize>> {
    let (bytes, mut found) = (text.as_bytes(), Vec::new());
    found.extend(PATTERNS.is_none().then_some(0..text.len()));
    for (regex, locate) in PATTERNS.iter().flatten().filter(|it| it.0.is_match(bytes)) {
        found.extend((regex.captures_iter(bytes)).filter_map(|groups| locate(bytes, &groups)));
    }
    // A reference to a secret stays.
    found.retain(|place| {
        let value = text.get(place.clone()).unwrap_or("?");
        KeyClass::Secret.hides("", value.trim_matches(['"', '\'']))
    });
    pem_blocks(bytes, &mut found);
    found
}

fn after_a_scheme(_: &[u8], groups: &Captures) -> Option<Range<usize>> {
    let word = String::from_utf8_lossy(&groups[1]);
    let is_bearer = groups[0].to_ascii_lowercase().starts_with(b"bearer");
    let usual = ["token", "auth", "header", "scheme"];
    let is_usual = usual.iter().any(|it| word.to_lowercase().starts_with(it));
    Some(groups.get(1)?.range()).filter(|_| !is_plain(&word) || is_bearer && !is_usual)
}

fn run_of(bytes: &[u8], is_in_it: impl Fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|it| is_in_it(it)).count()
}

/// The password or token in a URL. A password may contain `@`, `/` and `:`, so it reaches to the last `@`. `run` is a
/// stretch of text without spaces, which may hold several URLs.
fn credentials_of_url(text: &[u8], run: Range<usize>) -> Option<Range<usize>> {
    let end = run.start + memrchr(b'@', &text[run.clone()])?;
    let last_equals = memrchr(b'=', &text[run.start..end]).map(|at| run.start + at);
    let mut colons = memchr::memchr_iter(b':', &text[run.start..end]).map(|at| run.start + at);
    colons.find_map(|colon| {
        let mut slashes = [&b"//"[..], br"\/\/"].into_iter();
        let slashes = slashes.find(|it| text[colon + 1..end].starts_with(it))?;
        let start = colon + 1 + slashes.len();
        let scheme = text[..colon].strip_suffix(b"\\").unwrap_or(&text[..colon]);
        let has_scheme = |names: &[&str]| names.iter().any(|it| scheme.ends_with(it.as_bytes()));
        let Some(length) = memchr::memchr2(b':', b'/', &text[start..end]) else {
            // A lone user may be a token. In `abfss://container@account` or `spark://name@host` it is a name.
            return has_scheme(&["http", "https", "redis", "rediss", "nats"]).then_some(start..end);
        };
        let (user, secret) = (&text[start..start + length], start + length + 1);
        let digits = run_of(&text[secret..end], u8::is_ascii_digit);
        // The colon may begin a port and not a password, as in `https://host:8443/x?to=a@b` or
        // `abfss://container@account:443/a@b`.
        let is_a_port = (2..=5).contains(&digits)
            && b"/;?,".contains(&text[secret + digits])
            && (user.contains(&b'.')
                || last_equals > Some(secret)
                || has_scheme(&["http", "https", "hdfs"]));
        (text[secret - 1] == b':' && !is_a_port).then_some(secret..end)
    })
}

/// Adds the PEM blocks, also those without their BEGIN or END line: a log's tail may begin inside a block, and a message
/// may be cut inside one. Each line may have a logger's prefix.
fn pem_blocks(text: &[u8], found: &mut Vec<Range<usize>>) {
    let ends_in_base64 = |line: &[u8]| {
        let end = line.trim_ascii_end().last_chunk::<20>();
        let is_base64 = |it: &u8| it.is_ascii_alphanumeric() || b"+/=".contains(it);
        end.is_some_and(|end| end.iter().all(is_base64))
    };
    let start_of_line =
        |from: usize, at: usize| memrchr(b'\n', &text[from..at]).map_or(from, |it| from + it + 1);
    let (mut done, mut begun) = (0, None);
    for dashes in memmem::find_iter(text, b"-----") {
        let rest = &text[dashes + 5..];
        let label = &rest[..run_of(rest, |it| matches!(it, b'A'..=b'Z' | b'0'..=b'9' | b' '))];
        if dashes < done || !has_any("KEY CERTIFICATE PGP PKCS", &String::from_utf8_lossy(label)) {
            continue;
        }
        if label.starts_with(b"BEGIN ") {
            begun.get_or_insert(dashes);
        } else if label.starts_with(b"END ") {
            let start = begun.take().unwrap_or_else(|| {
                // An END without a BEGIN: go back over the lines of base64. The line just before END is taken unchecked,
                // since it may be short.
                let (mut start, mut lines) = (start_of_line(done, dashes), 0);
                while start > done
                    && let before = start_of_line(done, start - 1)
                    && (lines == 0 || ends_in_base64(&text[before..start]))
                {
                    (start, lines) = (before, lines + 1);
                }
                start
            });
            let closing = run_of(&rest[label.len()..], |it| *it == b'-').min(5);
            done = dashes + 5 + label.len() + closing;
            found.push(start..done);
        }
    }
    if let Some(start) = begun {
        let (mut end, mut lines) = (end_of_line(text, start), 0);
        while end + 1 < text.len()
            && let next = end_of_line(text, end + 1)
            && (lines == 0 || next + 1 >= text.len() || ends_in_base64(&text[end..next]))
        {
            (end, lines) = (next, lines + 1);
        }
        found.push(start..end);
        // If a further block begins after this one and has no END either, all the rest is masked.
        if let Some(next) = memmem::find(&text[end..], b"-----BEGIN ") {
            found.push(end + next..text.len());
        }
    }
}
