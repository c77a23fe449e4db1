package audio_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"ttyrant/frontend/audio"
	"ttyrant/internal/plain"
	"ttyrant/world/assets"
)

// wav is a 16-bit mono file of a 1000 Hz tone.
func wav(sampleRate uint32, seconds float64) []byte {
	samples := make([]int16, int(seconds*float64(sampleRate)))
	for i := range samples {
		samples[i] = int16(16000 * math.Sin(2*math.Pi*1000*float64(i)/float64(sampleRate)))
	}
	return riff(chunk("fmt ", pack([2]uint16{1, 1}, sampleRate, 2*sampleRate, [2]uint16{2, 16})), chunk("data", pack(samples)))
}

func pack(fields ...any) (data []byte) {
	for _, field := range fields {
		data, _ = binary.Append(data, binary.LittleEndian, field)
	}
	return data
}

func chunk(id string, body []byte) []byte {
	return pack([]byte(id), uint32(len(body)), body, make([]byte, len(body)%2))
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

// format is the body of a fmt chunk, at 8000 Hz.
func format(tag, channels, bits uint16) []byte {
	frame := channels * bits / 8
	return pack(tag, channels, uint32(8000), 8000*uint32(frame), frame, bits)
}

func extensible(tag, channels, bits uint16) []byte {
	return pack(format(0xfffe, channels, bits), uint16(22), bits, uint32(0), tag, []byte("\x00\x00\x00\x00\x10\x00\x80\x00\x00\xaa\x00\x38\x9b\x71"))
}

// toneOf is a quarter of a second of 1000 Hz, at 8000 Hz.
func toneOf(frame func(level float64) []byte) (data []byte) {
	for i := range 2000 {
		data = append(data, frame(math.Sin(2*math.Pi*float64(i)/8)/2)...)
	}
	return data
}

func TestWAVsPlayAsEditorsAndConvertersWriteThem(t *testing.T) {
	const whole, float = 1, 3
	as32 := func(level float64) []byte { return pack(int32(level * math.MaxInt32)) }
	bits16 := toneOf(func(level float64) []byte { return as32(level)[2:] })
	bits24 := toneOf(func(level float64) []byte { return as32(level)[1:] })
	floats := toneOf(func(level float64) []byte { return pack(float32(level)) })
	centre := toneOf(func(level float64) []byte { return slices.Concat(make([]byte, 8), as32(level), make([]byte, 12)) })
	simple := func(format, samples []byte) []byte { return riff(chunk("fmt ", format), chunk("data", samples)) }
	streamed := func(size uint32) []byte {
		return pack([]byte("RIFF"), size, []byte("WAVE"), chunk("fmt ", format(whole, 1, 16)), []byte("data"), size, bits16)
	}
	for name, data := range map[string][]byte{
		"8-bit":               simple(format(whole, 1, 8), toneOf(func(level float64) []byte { return []byte{byte(128 + level*127)} })),
		"32-bit":              simple(format(whole, 1, 32), toneOf(as32)),
		"float":               simple(format(float, 1, 32), floats),
		"double":              simple(format(float, 1, 64), toneOf(func(level float64) []byte { return pack(level) })),
		"extensible 24-bit":   simple(extensible(whole, 1, 24), bits24),
		"extensible float":    simple(extensible(float, 1, 32), floats),
		"5.1, in the centre":  simple(extensible(whole, 6, 32), centre),
		"streamed, length 0":  streamed(0),
		"streamed, length -1": streamed(math.MaxUint32),
		"streamed by sox":     streamed(0x7ffff000),
		"extra chunks":        riff(chunk("JUNK", make([]byte, 27)), chunk("fmt ", format(whole, 1, 16)), chunk("LIST", []byte("INFOx")), chunk("data", bits16), chunk("id3 ", bits16)),
		"Ogg named as a WAV":  ogg(t),
	} {
		library := withFile("a.wav", data)
		if problems := audio.Check(library); problems != nil {
			t.Errorf("%s: %v", name, problems)
		}
		inStudio(t, library, func(t *testing.T, s *studio) {
			s.Set(loud)
			s.PlayUI(1)
			if during, after := s.listen(0.3).at(1000), s.listen(0.3).peak(); during < 0.2 || after > 1e-9 {
				t.Errorf("%s: %.2f, then %.2f", name, during, after)
			}
		})
	}
}

// oggClaiming has the largest of numbers at an offset in one of its headers.
func oggClaiming(t testing.TB, header string, offset int) []byte {
	data := ogg(t)
	_, body, _ := bytes.Cut(data, []byte(header))
	copy(body[offset:], "\xff\xff\xff\xff")
	return data
}

func vendorLength(t *testing.T) int {
	_, body, _ := bytes.Cut(ogg(t), []byte("\x03vorbis"))
	return int(binary.LittleEndian.Uint32(body))
}

func ogg(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/1000hz.ogg") // a quarter of a second, in stereo
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// withFile has one file, as both a sound and a piece of music.
func withFile(name string, data []byte) *assets.Library {
	file := assets.File{FS: fstest.MapFS{name: {Data: data}}, Path: name}
	return &assets.Library{
		Sounds: []assets.Sound{{}, {ID: "bang", File: file, Volume: 1}},
		Music:  []assets.Music{{}, {ID: "theme", File: file, Volume: 1}},
	}
}

func TestFilesPlayAtTheirOwnPitchAndMusicLoops(t *testing.T) {
	for name, data := range map[string][]byte{"low.wav": wav(11025, 0.25), "high.wav": wav(48000, 0.25), "TONE.OGG": ogg(t)} {
		library := withFile(name, data)
		if problems := audio.Check(library); problems != nil {
			t.Error(problems)
		}
		inStudio(t, library, func(t *testing.T, s *studio) {
			s.Set(loud)
			s.PlayUI(1)
			if during, after := s.listen(0.3).at(1000), s.listen(0.3).peak(); during < 0.2 || after > 1e-9 {
				t.Errorf("%s as a sound: %.2f, then %.2f", name, during, after)
			}
			s.Set(audio.State{Music: 1, MusicVolume: 1})
			s.listen(2)
			calm := s.listen(0.2).at(1000)
			s.Set(audio.State{Music: 1, MusicVolume: 1, Danger: 1})
			s.listen(2)
			if fight := s.listen(0.2).at(1000); calm < 0.1 || fight < 1.4*calm {
				t.Errorf("%s as music: %.2f in calm, %.2f in a fight", name, calm, fight)
			}
		})
	}
}

func TestBadFilesAreExplainedAndSilent(t *testing.T) {
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"a.wav", []byte("\x1b[2J is no sound"), "not a WAV"},
		{"a.wav", riff(chunk("fmt ", format(2, 1, 4)), chunk("data", make([]byte, 99))), "compressed"},
		{"a.wav", riff(chunk("fmt ", format(1, 999, 8)), chunk("data", make([]byte, 9999))), "999 channels"},
		{"a.ogg", bytes.Replace(ogg(t), []byte("\x01vorbis"), []byte("OpusHea"), 1), "Opus"},
		{"a.ogg", bytes.Replace(ogg(t), []byte("vorbis\x00\x00\x00\x00\x02"), []byte("vorbis\x00\x00\x00\x00\x06"), 1), "in stereo"},
		{"a.ogg", oggClaiming(t, "\x05vorbis", 4), "claims more than"},
		{"a.ogg", oggClaiming(t, "\x03vorbis", 4+vendorLength(t)), "claims more than"},
		{"a.wav", wav(8000, 0), "no sound"},
		{"a.wav", wav(8000, 1)[:44], "no sound"},
		{"a.wav", wav(2, 1), "sample rate"},
		{"a.wav", wav(8000, 10.1), "10 seconds"},
	} {
		library := withFile(c.name, c.data)
		problems := audio.Check(library)
		if len(problems) == 0 {
			t.Fatalf("no problem, want %q", c.want)
		}
		if got := problems[0].Error(); !strings.HasPrefix(got, c.name+`: sound "bang": `) || !strings.Contains(got, c.want) || got != plain.Text(got) {
			t.Errorf("got %q, want %q", got, c.want)
		}
		inStudio(t, library, func(t *testing.T, s *studio) {
			s.Set(audio.State{EffectsVolume: 1, MusicVolume: 1, Music: 1})
			s.PlayUI(1)
			if heard := s.listen(0.2).peak() > 1e-9; heard != (len(problems) == 1) {
				t.Errorf("with problems %q, heard is %v", problems, heard)
			}
			var told []string
			for len(s.Problems()) > 0 {
				told = append(told, (<-s.Problems()).Error())
			}
			for _, problem := range problems {
				if !slices.Contains(told, problem.Error()) {
					t.Errorf("play told %q, and not %q", told, problem)
				}
			}
		})
	}
}

func TestDamagedFilesAreSurvived(t *testing.T) {
	files := map[string][]byte{"a.wav": wav(8000, 0.05), "a.ogg": ogg(t)}
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"a.wav", "a.ogg"}).Draw(t, "name")
		data := append([]byte(nil), files[name][:rapid.IntRange(44, len(files[name])).Draw(t, "length")]...)
		data[rapid.IntRange(20, 35).Draw(t, "place")] = rapid.Byte().Draw(t, "byte")
		for _, problem := range audio.Check(withFile(name, data)) {
			if text := problem.Error(); !strings.HasPrefix(text, name) || text != plain.Text(text) {
				t.Fatalf("the message is %q", text)
			}
		}
	})
}

func FuzzSoundFile(f *testing.F) {
	samples := toneOf(func(level float64) []byte { return pack(float32(level)) })[:96]
	for _, head := range [][]byte{format(1, 1, 8), format(1, 2, 24), format(3, 1, 32), format(3, 2, 64), extensible(1, 6, 32)} {
		f.Add(riff(chunk("JUNK", []byte("odd")), chunk("fmt ", head), chunk("data", samples)))
	}
	f.Add(wav(44100, 0.001))
	f.Add(ogg(f))
	f.Add(oggClaiming(f, "\x05vorbis", 4))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, problem := range audio.Check(withFile("a.wav", data)) {
			if text := problem.Error(); !strings.HasPrefix(text, "a.wav: ") || text != plain.Text(text) {
				t.Fatalf("the message is %q", text)
			}
		}
	})
}
