// Package version names this release.
package version

// Number is the release's number. Recordings store it, to name the release that plays them.
const Number = "0.2.0"
