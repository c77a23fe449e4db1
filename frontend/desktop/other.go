//go:build !unix

package desktop

import "errors"

const systemName = "none"

func locate(string) (func() (system, error), error) {
	return nil, errors.New("only X11 and macOS are asked")
}
