//! What earlier releases stored must open whole.
