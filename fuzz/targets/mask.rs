#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| spark_sweeper::fuzz::mask(input));
