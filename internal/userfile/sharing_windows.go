package userfile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// isSharingError reports whether err may only mean that another program, such as a virus scanner, has the file open.
func isSharingError(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
