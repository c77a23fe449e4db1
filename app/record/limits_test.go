package record_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ttyrant/app/record"
	c "ttyrant/components"
	"ttyrant/internal/must"
)

func TestMillionsOfEntriesTakeLittleMoreMemoryThanTheirBytes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.rec")
	g, recorder := inCell(t, path)
	g.Step(c.Intent{})
	must.Do(t, recorder.Close())
	start := unpack(path)
	oneTick := "I" + string(rune(1+binary.Size(c.Intent{}))) + "\x01" + strings.Repeat("\x00", binary.Size(c.Intent{}))
	for _, row := range []struct {
		entry string
		count int
		want  string
	}{
		{oneTick, 1_000_000, "<nil>"},
		{"Z\x01z", 6_000_000, "6 million inputs and commands"},
		{"K\x0c" + `{"State":{}}`, 20_000, "20000 snapshots"},
	} {
		contents := append(bytes.Clone(start), strings.Repeat(row.entry, row.count)...)
		repack(t, path, contents)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := record.Open(path, always(g.Pack()))
		runtime.ReadMemStats(&after)
		if used := int(after.TotalAlloc - before.TotalAlloc); !strings.Contains(fmt.Sprint(err), row.want) || used > len(contents)+16<<20 {
			t.Errorf("want %s; after taking %d MB it said %v", row.want, used>>20, err)
		}
	}
}
