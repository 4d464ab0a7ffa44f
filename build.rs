fn main() {
    // The maps are embedded by a macro, which cannot tell cargo that a file has been added.
    println!("cargo::rerun-if-changed=maps");
}
