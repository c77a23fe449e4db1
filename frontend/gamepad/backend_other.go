//go:build !linux && !windows

package gamepad

// absent is the backend of a system whose controllers cannot be read without C.
type absent struct{}

func newBackend() backend { return absent{} }

func (absent) run(*Hub) {}
func (absent) poke()    {}

func survey(Mappings) (controllers []*Controller, advice string) {
	return nil, "Controllers are read on Linux and Windows only. Here, use a program that maps the pad to keys."
}
