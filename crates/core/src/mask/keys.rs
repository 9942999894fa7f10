//! What the words of a key say of its value.

use KeyClass::{Doubtful, Harmless, Secret, Unlikely};

/// Words that name a secret wherever they stand in a key.
const SECRET_WORDS: &str = "pass pw pwd passphrase passcode secrets credential credentials cred creds authorization \
    cookie sas sig signature dsn jaas webhook webhooks pem psk pat jwt otp totp hmac salt bearer keytab pgpass netrc bindpw \
    htpasswd dockerconfigjson kubeconfig jks pfx connectionstring connstr userinfo";
/// Words that are often run together with the one before, as in `PGPASSWORD` or `authtoken`.
const SECRET_ENDINGS: &str =
    "password passwords passwd passphrase secret token pwd pass credential credentials";
const ORDINARY_WORDS: &str = "bypass compass surpass overpass multipass oldpwd";
/// Words that make a following `key` a secret, as in `access.key`.
const KINDS_OF_SECRET_KEY: &str = "access account api app application auth client encryption license licence master \
    private secret session shared sign signing sse ssh storage subscription";
/// Words that make a following `key` a column or a name, as in `partitionKey`.
const KINDS_OF_PLAIN_KEY: &str = "partition sort join record group foreign routing topology label public row shard \
    bucket merge dedup unique distribution object item cache business surrogate";
/// A key that ends in one of these says where a secret is or how it is used, as `tokenFile` does. Its value is no secret.
const ABOUT_A_SECRET: &str = "name names id ids uid file files filename path dir directory location ref refs class \
    impl provider providers type enabled enable disabled required endpoint url uri port region arn scope \
    timeout ttl interval expiry expiration lifetime ratio length size count limit mode method mechanism algorithm \
    format version protocol serializer deserializer username principal column columns field fields prefix regex \
    exception error renewer bits bytes seconds secs ms millis minutes hours days wait iterations";
/// A key that ends in one of these may hold a name, as `TOKEN_USER` does, or that user's secret, as `PASSWORD_APP_USER`
/// does.
const HOLDERS: &str = "user host server manager";
/// Values of a key that ends in `auth` which name a mechanism, and are no secret.
const MECHANISMS: &str =
    "simple kerberos ldap basic oauth oauth2 iam sasl nosasl token proxy required";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeyClass {
    Harmless,
    /// Such as `TOKEN_USER`. Its value stays unless it looks random.
    Unlikely,
    /// Such as `key` or `maxTokens`. Its value stays only if that is a number or a plain word.
    Doubtful,
    Secret,
}

/// The words of a list, which are separated by spaces. It splits bytes, which is much faster than splitting text, and
/// every key of every manifest is looked up in these lists.
fn words_of(list: &str) -> impl Iterator<Item = &[u8]> {
    list.as_bytes().split(|byte| *byte == b' ')
}

pub fn is_in(list: &str, word: &str) -> bool {
    words_of(list).any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

pub fn ends_in(list: &str, word: &str) -> bool {
    words_of(list).any(|it| word.as_bytes().ends_with(it))
}

pub fn has_any(list: &str, text: &str) -> bool {
    list.split(' ').any(|it| text.contains(it))
}

/// Whether `text` has only ASCII letters, digits and the characters in `others`.
pub fn is_made_of(others: &str, text: &str) -> bool {
    (text.chars()).all(|c| c.is_ascii_alphanumeric() || others.contains(c))
}

/// Whether the word has digits, lower case and upper case, as a generated secret does and the name of an object does not.
pub fn looks_random(word: &[u8]) -> bool {
    let sorts = [
        u8::is_ascii_digit,
        u8::is_ascii_lowercase,
        u8::is_ascii_uppercase,
    ];
    sorts.iter().all(|sort| word.iter().any(sort))
}

/// The words of a key in lower case. It is split at punctuation, digits and camel case.
fn words(key: &str) -> Vec<String> {
    let key = key.strip_prefix("-D").unwrap_or(key).as_bytes();
    let mut words = Vec::new();
    for run in key.split(|byte| !byte.is_ascii_alphabetic()) {
        let mut start = 0;
        for at in 1..=run.len() {
            let is_lower = |at: usize| run.get(at).is_some_and(u8::is_ascii_lowercase);
            if at == run.len() || !is_lower(at) && (is_lower(at - 1) || is_lower(at + 1)) {
                words.push(String::from_utf8_lossy(&run[start..at]).to_ascii_lowercase());
                start = at;
            }
        }
    }
    words
}

fn class_of_word(before: &str, word: &str, is_last: bool) -> KeyClass {
    let kind_of_key = word.strip_suffix("key").or(word.strip_suffix("keyid"));
    match word {
        "key" | "keys" if is_in(KINDS_OF_SECRET_KEY, before) => Secret,
        "key" | "keys" if is_in(KINDS_OF_PLAIN_KEY, before) => Harmless,
        "key" | "auth" | "pin" if is_last && !matches!(before, "" | "primary") => Secret,
        "key" | "keys" | "tokens" | "auth" | "pin" if is_last => Doubtful,
        "key" => Doubtful,
        "header" | "code" | "string" | "value" | "data" if before == "auth" => Secret,
        "string" | "str" if matches!(before, "connection" | "conn") => Secret,
        "conn" if before == "airflow" => Secret,
        "info" if before == "user" => Secret,
        "rsa" | "ed" | "ecdsa" if before == "id" => Secret,
        _ if is_in(ORDINARY_WORDS, word) || word == "passwordless" => Harmless,
        _ if is_in(SECRET_WORDS, word) || ends_in(SECRET_ENDINGS, word) => Secret,
        _ if word.starts_with("password") || ends_in("apikey accesskey accesskeyid", word) => {
            Secret
        }
        _ if kind_of_key.is_some_and(|kind| is_in(KINDS_OF_SECRET_KEY, kind)) => Secret,
        _ => Harmless,
    }
}

/// Whether this is one of the Spark settings or annotations whose value only names a Kubernetes Secret.
fn is_about_a_kubernetes_secret(key: &str) -> bool {
    const PARTS: &str = "kubernetes.driver.secrets. kubernetes.executor.secrets. secretKeyRef ullSecret \
        existingSecret tokenSecret.itemKey agent-inject-secret checksum/ secret.reloader.";
    has_any(PARTS, key) || key.ends_with("-secret") && key.contains("ingress.kubernetes.io/")
}

/// Spark's `secretKeyRef.VARIABLE=name:key`. It only refers to a Secret, but a value such as `db-creds:password` would
/// otherwise be read as a key and its secret.
pub fn is_a_secret_key_ref(key: &str, value: &str) -> bool {
    key.contains(".secretKeyRef.") && is_made_of("._-:\\", value)
}

pub fn class_of(key: &str) -> KeyClass {
    let words = words(key);
    let before = |at: usize| at.checked_sub(1).map_or("", |at| &words[at]);
    let class_at = |at| class_of_word(before(at), &words[at], at + 1 == words.len());
    let highest = (0..words.len()).map(|at| (class_at(at), at)).max();
    let Some((class @ (Doubtful | Secret), at)) = highest else {
        return Harmless;
    };
    match (words[at].as_str(), &words[at + 1..]) {
        _ if is_about_a_kubernetes_secret(key) => Harmless,
        // Vault's secret id and a webhook's URL are secrets themselves. AWS's key id is half of one.
        (word, [id]) if id == "id" && (word == "secret" || before(at) == "access") => class,
        ("webhook" | "webhooks" | "sas" | "dsn", [.., last]) if is_in("url uri path", last) => {
            class
        }
        ("conn", _) => class,
        (_, [next, ..]) if next == "provider" => Harmless,
        (_, [.., last]) if is_in(HOLDERS, last) => Unlikely,
        (_, [.., last]) if is_in(ABOUT_A_SECRET, last) => Harmless,
        // Any other ending leaves it a secret. Azure's keys, for one, end in the name of an account, which may be any
        // word.
        _ => class,
    }
}

/// Whether the key ends in the very word that names a secret, as `db.password` does and `token-refresh-driver` does not.
pub fn ends_in_a_secret_word(key: &str) -> bool {
    let mut words = words(key);
    let (last, before) = (words.pop(), words.pop().unwrap_or_default());
    last.is_some_and(|last| class_of_word(&before, &last, true) != Harmless)
}

impl KeyClass {
    pub fn hides(self, key: &str, value: &str) -> bool {
        match self {
            Harmless => false,
            Unlikely => looks_random(value.as_bytes()) && !is_no_secret(key, value),
            Doubtful => !is_no_secret(key, value) && !is_plain(value),
            Secret => !is_no_secret(key, value),
        }
    }
}

/// A longer value is never taken for harmless. The limit also keeps masking linear in time, since the text of a value that
/// stays is scanned again for keys.
const LONGEST_HARMLESS: usize = 200;

/// Whether the value is harmless even under a secret's key: a switch such as `true`, or a reference to a secret that is
/// kept elsewhere.
fn is_no_secret(key: &str, value: &str) -> bool {
    if value.len() > LONGEST_HARMLESS {
        return false;
    }
    let between = |start, end| value.strip_prefix(start)?.strip_suffix(end);
    let is_variable = |name: &str| {
        let name = name.trim_start_matches("env:");
        let is_upper = is_made_of("_", name) && !name.contains(|c: char| c.is_ascii_lowercase());
        is_upper && name.starts_with(|c: char| c.is_ascii_uppercase())
    };
    let has_no_digit = |name: &&str| !name.contains(|c: char| c.is_ascii_digit());
    let variable = between("$(", ")").or(between("${", "}"));
    let variable = variable.or(value.strip_prefix('$').filter(has_no_digit));
    let path = (value.trim_start_matches("local://")).trim_start_matches("file://");
    let is_a_file = path.starts_with('/') && is_made_of("/._-", path);
    let ends_in_any = |list| words(key).last().is_some_and(|last| is_in(list, last));
    value.is_empty()
        || is_in("true false null none", value)
        || variable.is_some_and(is_variable)
        || between("{{secrets/", "}}").is_some()
        || value.starts_with("arn:aws") && !value.contains([' ', '='])
        || value.parse::<u64>().is_ok() && key.to_ascii_lowercase().ends_with("tokens")
        || is_in(MECHANISMS, value.trim_end_matches(')')) && ends_in_any("auth")
        || is_a_file && ends_in_any("keytab credentials config kubeconfig pem jks")
}

/// A small number, a word of a sentence, or a name such as `node.kubernetes.io/not-ready`.
pub fn is_plain(value: &str) -> bool {
    let is_word = |word: &str| {
        let rest = word.strip_prefix(|c: char| c.is_ascii_uppercase());
        word.len() <= 15 && rest.unwrap_or(word).chars().all(|c| c.is_ascii_lowercase())
    };
    let mut words = value.split(['.', '/', '-', '_', ',', ':', ' ']);
    value.len() <= 7 && value.chars().all(|c| c.is_ascii_digit())
        || value.len() <= LONGEST_HARMLESS && words.all(is_word)
}
