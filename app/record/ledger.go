package record

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"

	"ttyrant/app/stored"
	"ttyrant/internal/userfile"
)

var ledgerFormat = stored.Document[ledger]{Version: 1, MostBytes: 1 << 20, MostValues: 10_000}

// ledger lists the automatic recordings of a Folder, oldest first. The cap removes no other file.
type ledger struct {
	Version    int
	Recordings []receipt
}

// receipt stands for a file that the game has written. Its Token is in the file's head too, which tells it from another put in its place.
type receipt struct {
	File, Token string
	size        int64
}

func (f Folder) ledgerPath() string { return filepath.Join(f.Dir, "automatic.json") }

// readLedger returns the receipts whose files are still there. A damaged ledger has none, so its recordings all stay.
func (f Folder) readLedger() (own []receipt, err error) {
	read, err := ledgerFormat.ReadOrStartOver(f.ledgerPath())
	if err != nil {
		return nil, err
	}
	for _, r := range read.Recordings {
		path := filepath.Join(f.Dir, r.File)
		info, err := os.Lstat(path)
		repeated := slices.ContainsFunc(own, func(earlier receipt) bool { return earlier.File == r.File })
		if err == nil && !repeated && info.Mode().IsRegular() && r.File == filepath.Base(r.File) && holdsToken(path, r.Token) {
			r.size = info.Size()
			own = append(own, r)
		}
	}
	return own, nil
}

func holdsToken(path, token string) bool {
	const headBytes = 100
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, headBytes)) // what cannot be read holds none
	return token != "" && bytes.Contains(head, []byte(token))
}

// editLedger changes the ledger while other games wait.
func (f Folder) editLedger(edit func(own []receipt) ([]receipt, error)) error {
	unlock, err := userfile.Lock(f.ledgerPath())
	if err != nil {
		return err
	}
	defer unlock()
	own, err := f.readLedger()
	if err != nil {
		return err
	}
	// Checked first, so that no file is removed or renamed for a ledger that cannot follow.
	if err := userfile.CheckWritable(f.ledgerPath()); err != nil {
		return err
	}
	own, err = edit(own)
	if err != nil {
		return err
	}
	return ledgerFormat.Write(f.ledgerPath(), ledger{Version: ledgerFormat.Version, Recordings: own})
}
