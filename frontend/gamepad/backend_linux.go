package gamepad

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

const nodeFolder, sysfsFolder = "/dev/input", "/sys/class/input"

// evdev sleeps in poll(2) until a device has events, a node appears, or it is poked.
type evdev struct {
	// bell is an eventfd, or -1 if the process has run out of files.
	bell    int
	devices []*device
}

func newBackend() backend {
	bell, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		bell = -1
	}
	return &evdev{bell: bell}
}

func (e *evdev) poke() { _, _ = unix.Write(e.bell, []byte{1, 0, 0, 0, 0, 0, 0, 0}) }

func (e *evdev) run(h *Hub) {
	if e.bell < 0 {
		return
	}
	// Without inotify, whose instances are limited, only hot-plugging is lost: poll skips a negative fd.
	watcher, _ := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	defer func() {
		for _, d := range e.devices {
			d.close()
		}
		_ = unix.Close(watcher)
		_ = unix.Close(e.bell)
	}()

	var (
		polled []unix.PollFd
		buffer [64]inputEvent
	)
	for changed := true; ; {
		o := h.takeOrders()
		if o.stop {
			return
		}
		e.devices = slices.DeleteFunc(e.devices, func(d *device) bool {
			if o.rumble.on == &d.Controller {
				d.shake(o.rumble)
			}
			gone := d.read(h, buffer[:]) != nil
			if gone {
				d.close()
				h.disconnect(&d.Controller)
				changed = true // its node may already be another's
			}
			return gone
		})
		if changed {
			e.scan(h, watcher)
		}

		polled = polled[:0]
		for _, fd := range [...]int{watcher, e.bell} {
			polled = append(polled, unix.PollFd{Fd: int32(fd), Events: unix.POLLIN})
		}
		for _, d := range e.devices {
			polled = append(polled, unix.PollFd{Fd: int32(d.fd), Events: unix.POLLIN})
		}
		_, _ = unix.Poll(polled, -1) // an interruption only costs one more round
		for _, p := range polled[:2] {
			if p.Revents != 0 {
				_, _ = unix.Read(int(p.Fd), bytesOf(buffer[:]))
			}
		}
		changed = polled[0].Revents != 0
	}
}

// scan opens the controllers that are not open yet.
func (e *evdev) scan(h *Hub, watcher int) {
	// The folder itself comes and goes with its nodes. A new node is root's until udev changes its permissions.
	_, _ = unix.InotifyAddWatch(watcher, filepath.Dir(nodeFolder), unix.IN_CREATE)
	_, _ = unix.InotifyAddWatch(watcher, nodeFolder, unix.IN_CREATE|unix.IN_ATTRIB)
	for _, node := range nodes() {
		if slices.ContainsFunc(e.devices, func(d *device) bool { return d.node == node }) {
			continue
		}
		if d, err := openDevice(node, sysfsOf(node), h.options.Mappings); err == nil {
			e.devices = append(e.devices, d)
			h.connect(&d.Controller)
			h.report(&d.Controller)
		}
	}
}

func nodes() []string {
	found, _ := filepath.Glob(nodeFolder + "/event*")
	return found
}

func sysfsOf(node string) string { return filepath.Join(sysfsFolder, filepath.Base(node), "device") }

func survey(mappings Mappings) (controllers []*Controller, advice string) {
	var problems []string
	for _, node := range nodes() {
		d, err := openDevice(node, sysfsOf(node), mappings)
		switch {
		case err == nil:
			controllers = append(controllers, &d.Controller)
			d.close()
		case errors.Is(err, fs.ErrPermission):
			about, _ := describe(sysfsOf(node))
			problems = append(problems, fmt.Sprintf("You may not read %s (%s). Log in at the machine's own screen, "+
				"or run `sudo setfacl -m u:$USER:rw %[1]s`.", node, about.name))
		case !errors.Is(err, errNotController):
			problems = append(problems, fmt.Sprintf("%s cannot be read: %v.", node, err))
		}
	}
	if len(controllers)+len(problems) == 0 {
		return nil, "Plug one in at any time, on the machine that runs the game."
	}
	return controllers, strings.Join(problems, " ")
}
