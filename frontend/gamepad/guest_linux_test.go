//go:build integration

package gamepad

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// The tests named TestGuest* need /dev/uinput and a /dev/input of their own. So
// TestOnARealKernel boots Debian's kernel in qemu, with this test binary as init.

const guestPassed = "the guest's tests passed"

func inGuest() bool { return os.Getenv("TTYRANT_GUEST") != "" }

func needGuest(t *testing.T) {
	if !inGuest() {
		t.Skip("run by TestOnARealKernel")
	}
}

func TestMain(m *testing.M) {
	if !inGuest() {
		os.Exit(m.Run())
	}
	if err := setUpGuest(); err != nil {
		fmt.Println(err)
	} else if m.Run() == 0 {
		fmt.Println(guestPassed)
	}
	_ = unix.IoctlSetInt(1, unix.TCSBRK, 1) // lets the console drain
	_ = unix.Reboot(unix.LINUX_REBOOT_CMD_RESTART)
}

func setUpGuest() (err error) {
	for _, m := range [][2]string{{"devtmpfs", "/dev"}, {"devpts", "/dev/pts"}, {"sysfs", "/sys"}, {"proc", "/proc"}, {"tmpfs", "/tmp"}} {
		err = errors.Join(err, os.MkdirAll(m[1], 0o755), unix.Mount(m[0], m[1], m[0], 0, ""))
	}
	for _, name := range []string{"/evdev.ko", "/uinput.ko"} {
		module, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, unix.InitModule(module, ""))
	}
	return err
}

func TestOnARealKernel(t *testing.T) {
	kernel := os.Getenv("TTYRANT_GUEST_KERNEL")
	if kernel == "" {
		t.Fatal("this test needs a kernel: export TTYRANT_GUEST_KERNEL=$(.ci/guest-kernel)")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	root := t.TempDir()
	run := func(name string, args ...string) string {
		t.Helper()
		command := exec.CommandContext(ctx, name, args...)
		command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH=amd64")
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, output)
		}
		return string(output)
	}
	run("go", "test", "-c", "-tags=integration", "-ldflags=-w", "-o", filepath.Join(root, "init"))
	run("go", "build", "-ldflags=-w", "-o", root, "ttyrant/cmd/ttyrant")
	run("cp", filepath.Join(kernel, "evdev.ko"), filepath.Join(kernel, "uinput.ko"), root)
	initrd := filepath.Join(t.TempDir(), "initrd")
	run("sh", "-c", `cd "$0" && ls | cpio --create --format=newc > "$1"`, root, initrd)

	console := run("qemu-system-x86_64", "-nodefaults", "-nic", "none", "-display", "none", "-serial", "stdio", "-no-reboot",
		"-m", "512", "-kernel", filepath.Join(kernel, "vmlinuz"), "-initrd", initrd,
		"-append", "console=ttyS0 loglevel=1 panic=-1 TTYRANT_GUEST=1 -- -test.v -test.run=^TestGuest")
	t.Log(console)
	if !strings.Contains(console, guestPassed) || strings.Contains(console, "--- SKIP") {
		t.Fail()
	}
}
