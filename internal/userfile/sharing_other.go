//go:build !windows

package userfile

// isSharingError is false: here a file can be replaced while it is open.
func isSharingError(error) bool { return false }
