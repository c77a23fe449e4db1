//go:build unix && !linux

package tty

import (
	"io"
	"os"
)

func openInput() io.Reader { return os.Stdin }
