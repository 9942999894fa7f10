//! Kubernetes quantities, kept exact.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::Text;

const NANOS: u128 = 1_000_000_000;

/// What a queue may limit beside amounts: how many pods it has, and how many jobs.
pub const PODS: Text = arcstr::literal!("pods");
pub const APPLICATIONS: Text = arcstr::literal!("applications");

/// An amount in billionths, the finest that Kubernetes stores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Quantity(u128);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a quantity")]
pub struct NotAQuantity;

impl Quantity {
    pub const ONE: Self = Self(NANOS);

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// Never less than zero.
    pub fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub fn times(self, factor: u64) -> Self {
        self.share(factor, 1)
    }

    /// For sums that may be negative. It is capped far above any real amount, so that no such sum overflows.
    pub fn nanos(self) -> i128 {
        self.0.min(1 << 100) as i128
    }

    /// `part` out of `whole` of this amount.
    pub fn share(self, part: u64, whole: u64) -> Self {
        let scaled = self.0.saturating_mul(part.into());
        Self(scaled.checked_div(whole.into()).unwrap_or(self.0))
    }

    pub fn as_f64(self) -> f64 {
        if self.0.is_multiple_of(NANOS) {
            return (self.0 / NANOS) as f64;
        }
        // Through the decimal text, which rounds once. A division would round twice.
        self.to_string().parse().unwrap_or(f64::MAX)
    }
}

/// A suffix as a binary factor and a power of ten.
fn scale(suffix: &str) -> Option<(u128, i32)> {
    const BINARY: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
    const DECIMAL: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
    if let Some((_, step)) = BINARY.into_iter().zip(1..).find(|(s, _)| *s == suffix) {
        return Some((1 << (10 * step), 0));
    }
    if let Some((_, step)) = DECIMAL.into_iter().zip(-3..).find(|(s, _)| *s == suffix) {
        return Some((1, 3 * step));
    }
    let exponent: i16 = suffix.strip_prefix(['e', 'E'])?.parse().ok()?;
    Some((1, exponent.into()))
}

fn parse_nanos(text: &str) -> Option<u128> {
    let text = text.strip_prefix('+').unwrap_or(text);
    let end = text.find(|c: char| !c.is_ascii_digit() && c != '.');
    let (number, suffix) = text.split_at(end.unwrap_or(text.len()));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let (factor, exponent) = scale(suffix)?;
    let digits: u128 = format!("{whole}{fraction}").parse().ok()?;
    let amount = digits.checked_mul(factor)?;
    let shift = (exponent + 9).checked_sub(fraction.len().try_into().ok()?)?;
    let power = 10u128.checked_pow(shift.unsigned_abs());
    if shift >= 0 {
        amount.checked_mul(power?)
    } else {
        // Kubernetes rounds up what is finer than a billionth.
        Some(amount.div_ceil(power.unwrap_or(u128::MAX)))
    }
}

impl FromStr for Quantity {
    type Err = NotAQuantity;

    fn from_str(text: &str) -> Result<Self, NotAQuantity> {
        parse_nanos(text).map(Self).ok_or(NotAQuantity)
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}.{:09}", self.0 / NANOS, self.0 % NANOS);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Quantity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match u64::try_from(self.0 / NANOS) {
            Ok(whole) if self.0.is_multiple_of(NANOS) => serializer.serialize_u64(whole),
            _ => serializer.serialize_f64(self.as_f64()),
        }
    }
}

/// Accelerators of every vendor, such as `nvidia.com/gpu`, and the MIG devices that one can be cut into.
pub fn is_gpu(resource: &str) -> bool {
    resource.ends_with("/gpu") || resource.contains("nvidia.com/mig-")
}

/// GPUs matter most, then cores, then memory. A ResourceQuota may put `requests.` before a name.
pub fn rank(resource: &str) -> u8 {
    match resource.trim_start_matches("requests.") {
        _ if is_gpu(resource) => 0,
        "cpu" => 1,
        "memory" => 2,
        _ => 3,
    }
}

/// Amounts by resource name, sorted, with no zero among them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Resources(Vec<(Text, Quantity)>);

impl Resources {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Text, Quantity)> {
        self.0.iter().map(|(name, amount)| (name, *amount))
    }

    pub fn get(&self, name: &str) -> Option<Quantity> {
        Some(self.0.iter().find(|(known, _)| known == name)?.1)
    }

    pub fn gpus(&self) -> Quantity {
        let gpus = self.iter().filter(|(name, _)| is_gpu(name));
        Quantity(gpus.fold(0, |sum, (_, amount)| sum.saturating_add(amount.0)))
    }

    pub fn cores(&self) -> Option<Quantity> {
        self.get("cpu").or(self.get("requests.cpu"))
    }

    /// To sort by: GPUs cost most, then cores, then memory.
    pub fn weight(&self) -> impl Ord + use<> {
        let memory = self.get("memory").or(self.get("requests.memory"));
        (self.gpus(), self.cores(), memory)
    }

    pub fn add_one(&mut self, name: &Text, amount: Quantity) {
        match self.0.binary_search_by(|(known, _)| known.cmp(name)) {
            Ok(at) => self.0[at].1 = Quantity(self.0[at].1.0.saturating_add(amount.0)),
            Err(at) if amount.0 > 0 => self.0.insert(at, (name.clone(), amount)),
            Err(_) => {}
        }
    }

    pub fn add(&mut self, other: &Self) {
        for (name, amount) in other.iter() {
            self.add_one(name, amount);
        }
    }

    pub fn plus(mut self, other: &Self) -> Self {
        self.add(other);
        self
    }

    /// What is left of each amount once the other's is taken from it.
    pub fn less(&self, other: &Self) -> Self {
        let mut left = self.0.clone();
        left.retain_mut(|(name, amount)| {
            amount.0 = amount
                .0
                .saturating_sub(other.get(name).unwrap_or_default().0);
            amount.0 > 0
        });
        Self(left)
    }

    /// Raises each amount to at least the other's.
    pub fn raise_to(&mut self, other: &Self) {
        for (name, amount) in other.iter() {
            self.add_one(name, amount.less(self.get(name).unwrap_or_default()));
        }
    }
}

impl<'a> std::iter::Sum<&'a Self> for Resources {
    fn sum<Parts: Iterator<Item = &'a Self>>(parts: Parts) -> Self {
        parts.fold(Self::default(), Self::plus)
    }
}

impl Serialize for Resources {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_exact() {
        for (text, value) in [
            ("1500m", "1.5"),
            ("1503238553600m", "1503238553.6"),
            ("1.4Gi", "1503238553.6"),
            ("+.5Ki", "512"),
            ("5.", "5"),
            ("12e3", "12000"),
            ("12E-3", "0.012"),
            ("1e+2", "100"),
            ("1E", "1000000000000000000"),
            ("7Ei", "8070450532247928832"),
            ("2k", "2000"),
            ("250u", "0.00025"),
            ("0.1n", "0.000000001"),
            ("1e-300", "0.000000001"),
        ] {
            assert_eq!(
                text.parse::<Quantity>().unwrap().to_string(),
                value,
                "{text}"
            );
        }
    }

    #[test]
    fn what_is_no_quantity_is_refused() {
        for text in [
            "", ".", "Gi", "-1", "1K", "1 Gi", "1.2.3", "1e", "1e99", "١",
        ] {
            assert_eq!(text.parse::<Quantity>(), Err(NotAQuantity), "{text}");
        }
    }

    #[test]
    fn tenths_add_up_without_drift() {
        let mut total = Resources::default();
        for _ in 0..3 {
            total.add_one(&"cpu".into(), "100m".parse().unwrap());
        }
        assert_eq!(serde_json::to_string(&total).unwrap(), r#"{"cpu":0.3}"#);
    }
}
