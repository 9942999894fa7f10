//! Credentials that are known by how they look, whatever their key.

use std::{ops::Range, sync::LazyLock};

use memchr::{memchr, memmem, memrchr};
use regex::bytes::Regex;

use super::keys::{KeyClass, class_of, is_plain};

/// The first group of each is the secret. No name of a Kubernetes object fits one, as those have no capitals or underscores.
const SHAPES: [&str; 6] = [
    concat!(
        r"\b((?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]+|gh[pousr]_\w{20,}|github_pat_\w+",
        r"|glpat-[\w-]{16,}|xox[abeprs]-[\w-]{10,}|dapi[0-9a-f]{32}[\w-]*|[rs]k_(?:live|test)_\w+|hf_[A-Za-z0-9]{30,}",
        r"|npm_[A-Za-z0-9]{30,}|pypi-Ag[\w-]+|hv[sb]\.[\w-]{20,}|SG\.[\w-]{16,}\.[\w-]+|sk-(?:ant|proj)-[\w-]{20,}",
        r"|sk-[A-Za-z0-9]{20,}|eyJ[\w-]{8,}\.[\w-]{2,}\.[\w.-]*|LS0tLS1CRUdJTi[\w+/=]+)",
    ),
    r#"(?:hooks\.slack\.com|discord(?:app)?\.com/api/webhooks|webhook\.office\.com|api\.telegram\.org)\\?/([^\s"'<>]+)"#,
    // Oracle's `user/password@host`.
    r#"(?i)(?:jdbc\\?:oracle\\?:\w+\\?:|sqlplus(?: -\w+)* )[^\s/@]+/("[^"\n]*"|\S+)@"#,
    r#"(?:^|\s)(?:-u|--user|--proxy-user)[ =]+["']?[^\s:]+:([^\s"']+)"#,
    r#"\b(?:mysql|mysqldump|mariadb|beeline|sshpass|sqlcmd|mongo|mongosh|login|redis-cli)\b(?: [^\n|;&]*?)?? -[pPa] ?('[^'\n]*'|"[^"\n]*"|[^\s-]\S*)"#,
    r#"(?i)\b(?:identified by|password) +(?:'([^'\n]+)'|"([^"\n]+)")"#,
];

/// The words that follow these are secrets, unless they are words of a sentence. Few are, after `Bearer`.
const SCHEME: &str = r"\b(?:(?i:bearer)|Basic|ApiKey) +([\w.~+/=-]{6,})";
/// Such as `user:password@tcp(host)/db`.
const DSN: &str = r#"(?:^|[\s="'>])[\w.-]+\\?:([^\s/]\S*)@(?:tcp\(|unix\(|[\w.-]+(?:\\?:[0-9]{2,5})?(?:[/\s"'<]|$))"#;
const URL: &str = r#"[A-Za-z0-9]\\?:\\?/\\?/[^\s"<>]*"#;
/// Hadoop's XML, with the value before the name. `settings` finds it in the usual order.
const VALUE_THEN_NAME: &str = r"<property>\s*<value>([^<]*)</value>\s*<name>([^<]*)</name>";

struct Patterns {
    shapes: Vec<Regex>,
    scheme: Regex,
    dsn: Regex,
    url: Regex,
    value_then_name: Regex,
}

static PATTERNS: LazyLock<Option<Patterns>> = LazyLock::new(|| {
    let ascii = |pattern: &str| Regex::new(&format!("(?-u){pattern}")).ok();
    Some(Patterns {
        shapes: SHAPES.into_iter().map(ascii).collect::<Option<_>>()?,
        scheme: ascii(SCHEME)?,
        dsn: ascii(DSN)?,
        url: ascii(URL)?,
        value_then_name: ascii(VALUE_THEN_NAME)?,
    })
});

/// Adds the places of the secrets in `text`, in no order.
pub fn find(text: &str, found: &mut Vec<Range<usize>>) {
    let Some(patterns) = &*PATTERNS else {
        return found.push(0..text.len());
    };
    let bytes = text.as_bytes();
    let is_a_reference = |place: &Range<usize>| {
        let value = text.get(place.clone()).unwrap_or("?");
        !KeyClass::Secret.hides("", value.trim_matches(['"', '\'']))
    };
    let mut add = |place: Range<usize>| found.extend(Some(place).filter(|it| !is_a_reference(it)));
    for shape in patterns.shapes.iter().filter(|it| it.is_match(bytes)) {
        for groups in shape.captures_iter(bytes) {
            groups
                .iter()
                .skip(1)
                .flatten()
                .for_each(|it| add(it.range()));
        }
    }
    for groups in patterns.scheme.captures_iter(bytes) {
        let is_bearer = groups[0].to_ascii_lowercase().starts_with(b"bearer");
        let is_a_word = |word: &[u8]| {
            let word = String::from_utf8_lossy(word);
            let usual = ["token", "auth", "header", "scheme"];
            is_plain(&word)
                && (!is_bearer || usual.iter().any(|it| word.to_lowercase().starts_with(it)))
        };
        let secret = groups.get(1).filter(|it| !is_a_word(it.as_bytes()));
        secret.into_iter().for_each(|it| add(it.range()));
    }
    for groups in patterns.dsn.captures_iter(bytes) {
        let secret = groups
            .get(1)
            .filter(|it| memmem::find(it.as_bytes(), b"//").is_none());
        secret.into_iter().for_each(|it| add(it.range()));
    }
    for url in patterns.url.find_iter(bytes) {
        credentials_of_url(bytes, url.range())
            .into_iter()
            .for_each(&mut add);
    }
    for groups in patterns.value_then_name.captures_iter(bytes) {
        if let (Some(value), Some(name)) = (groups.get(1), groups.get(2))
            && class_of(&String::from_utf8_lossy(name.as_bytes())) != KeyClass::Harmless
        {
            add(value.range());
        }
    }
    pem_blocks(bytes, found);
}

/// A password may hold `@`, `/` and `:`, so it reaches to the last `@`. `run` may hold several URLs.
fn credentials_of_url(text: &[u8], run: Range<usize>) -> Option<Range<usize>> {
    let end = run.start + memrchr(b'@', &text[run.clone()])?;
    let last_equals = memrchr(b'=', &text[run.start..end]).map(|at| run.start + at);
    let mut colons = memchr::memchr_iter(b':', &text[run.start..end]).map(|at| run.start + at);
    colons.find_map(|colon| {
        let mut slashes = [&b"//"[..], br"\/\/"].into_iter();
        let start = colon
            + 1
            + slashes
                .find(|it| text[colon + 1..end].starts_with(it))?
                .len();
        let scheme = text[..colon].strip_suffix(b"\\").unwrap_or(&text[..colon]);
        let has_scheme = |names: &[&str]| names.iter().any(|it| scheme.ends_with(it.as_bytes()));
        let Some(length) = text[start..end]
            .iter()
            .position(|byte| b":/".contains(byte))
        else {
            // A lone user may be a token. In `abfss://container@account` or `spark://name@host` it is a name.
            return has_scheme(&["http", "https", "redis", "rediss", "nats"]).then_some(start..end);
        };
        let (user, secret) = (&text[start..start + length], start + length + 1);
        let digits = text[secret..end]
            .iter()
            .take_while(|it| it.is_ascii_digit())
            .count();
        // As in `https://host:8443/x?to=a@b` or `abfss://container@account:443/a@b`.
        let is_a_port = (2..=5).contains(&digits)
            && b"/;?,".contains(&text[secret + digits])
            && (user.contains(&b'.')
                || last_equals > Some(secret)
                || has_scheme(&["http", "https", "hdfs"]));
        (text[secret - 1] == b':' && !is_a_port).then_some(secret..end)
    })
}

/// A log's tail may begin inside a block, and a message may end inside one. Each line may have a logger's prefix.
fn pem_blocks(text: &[u8], found: &mut Vec<Range<usize>>) {
    let ends_in_base64 = |line: &[u8]| {
        let line = line.trim_ascii_end().iter().rev();
        line.take_while(|it| it.is_ascii_alphanumeric() || b"+/=".contains(it))
            .count()
            >= 20
    };
    let end_of_line = |at: usize| memchr(b'\n', &text[at..]).map_or(text.len(), |it| at + it);
    let start_of_line =
        |from: usize, at: usize| memrchr(b'\n', &text[from..at]).map_or(from, |it| from + it + 1);
    let (mut done, mut begun) = (0, None);
    for dashes in memmem::find_iter(text, b"-----") {
        let rest = &text[dashes + 5..];
        let label = rest
            .iter()
            .take_while(|it| matches!(it, b'A'..=b'Z' | b'0'..=b'9' | b' '));
        let label = &rest[..label.count()];
        let is_pem = [&b"KEY"[..], b"CERTIFICATE", b"PGP", b"PKCS"];
        if dashes < done || !is_pem.iter().any(|it| memmem::find(label, it).is_some()) {
            continue;
        }
        if label.starts_with(b"BEGIN ") {
            begun.get_or_insert(dashes);
        } else if label.starts_with(b"END ") {
            let start = begun.take().unwrap_or_else(|| {
                // The last line of a block may be short.
                let (mut start, mut lines) = (start_of_line(done, dashes), 0);
                while start > done
                    && let before = start_of_line(done, start - 1)
                    && (lines == 0 || ends_in_base64(&text[before..start]))
                {
                    (start, lines) = (before, lines + 1);
                }
                start
            });
            let closing = rest[label.len()..]
                .iter()
                .take(5)
                .take_while(|it| **it == b'-');
            done = dashes + 5 + label.len() + closing.count();
            found.push(start..done);
        }
    }
    if let Some(start) = begun {
        let (mut end, mut lines) = (end_of_line(start), 0);
        while end + 1 < text.len()
            && let next = end_of_line(end + 1)
            && (lines == 0 || next + 1 >= text.len() || ends_in_base64(&text[end..next]))
        {
            (end, lines) = (next, lines + 1);
        }
        found.push(start..end);
        // Another block may begin, and not end either.
        if let Some(next) = memmem::find(&text[end..], b"-----BEGIN ") {
            found.push(end + next..text.len());
        }
    }
}
