package record

import (
	"errors"
	"fmt"

	"ttyrant/app/stored"
)

const (
	// mostEntries has room for a new Intent on every tick of the longest recording.
	mostEntries   = 6_000_000
	mostSnapshots = 20_000
)

// extent is how much a recording holds. The recorder and the reader measure it
// alike, so that all that is written can be read.
type extent struct {
	bytes, entries, snapshots int
	// values adds up those of all snapshots, since a reader holds them all. Numbers are bounded well enough by bytes.
	values int
}

// add counts an entry of some size, and returns an error if that passes a limit.
func (e *extent) add(kind tag, size int, body []byte) error {
	e.bytes += size
	e.entries++
	if kind.holdsSnapshot() {
		values, err := stored.CountValues(body, stored.MostValues)
		if err != nil {
			return err
		}
		e.snapshots++
		e.values += values.All - values.Numbers
	}
	switch {
	case e.bytes > stored.MostBytes:
		return fmt.Errorf("a recording may take at most %d MB unpacked", stored.MostBytes>>20)
	case e.entries > mostEntries:
		return fmt.Errorf("a recording may hold at most %d million inputs and commands", mostEntries/1_000_000)
	case e.snapshots > mostSnapshots:
		return fmt.Errorf("a recording may hold at most %d snapshots", mostSnapshots)
	case e.values > stored.MostValues:
		return stored.TooManyValuesError(stored.MostValues)
	}
	return nil
}

var errTooLong = errors.New("a recording may last at most 24 hours")
