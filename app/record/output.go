package record

import (
	"bytes"
	"os"

	"ttyrant/app/stored"
	"ttyrant/internal/userfile"
)

// output is a recording's file. It holds back what is written until start, so
// that a game that never begins leaves the old file alone.
type output struct {
	path   string
	unlock func()
	held   bytes.Buffer
	file   *os.File
	size   int
}

// claim keeps other games from recording to a path, and touches nothing there.
func claim(path string) (*output, error) {
	if err := format.MayReplace(path); err != nil {
		return nil, err
	}
	unlock, err := userfile.TryLock(path)
	if err != nil {
		return nil, err
	}
	return &output{path: path, unlock: unlock}, nil
}

func (o *output) started() bool { return o.file != nil }

func (o *output) start() (err error) {
	replace := format.Replace
	if format.Matches(stored.Previous(o.path)) && endsInFailure(o.path) {
		replace = userfile.Write
	}
	if err := replace(o.path, o.held.Bytes()); err != nil {
		return err
	}
	o.held = bytes.Buffer{}
	o.file, err = userfile.Append(o.path)
	return err
}

func endsInFailure(path string) bool {
	contents, err := format.ReadFile(path)
	last := append([]byte{byte(tagFailed), byte(len(failedBody))}, failedBody...)
	return err == nil && bytes.HasSuffix(contents, last)
}

func (o *output) Write(data []byte) (int, error) {
	o.size += len(data)
	if !o.started() {
		return o.held.Write(data)
	}
	return o.file.Write(data)
}

func (o *output) close() error {
	defer o.unlock()
	if !o.started() {
		return nil
	}
	return o.file.Close()
}
