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

func keyframe(text string) string {
	return string(binary.AppendUvarint([]byte("K"), uint64(len(text)))) + text
}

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
		{keyframe(`{"State":{}}`), 20_000, "20000 snapshots"},
		{keyframe(`{"State":{"Mods":[` + strings.Repeat("0,", 4_000_000) + "0]}}"), 1, "4000000 values"},
		{keyframe(`{"State":{"Mods":[` + strings.Repeat("{},", 1000) + "{}]}}"), 4000, "4000000 values"},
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
