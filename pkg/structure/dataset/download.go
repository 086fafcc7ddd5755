package dataset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/hashicorp/go-cleanhttp"
	"github.com/hashicorp/go-retryablehttp"

	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/text"
)

const (
	origin       = "https://raw.githubusercontent.com" // what a mirror replaces
	maxAttempts  = 4
	firstBackoff = 250 * time.Millisecond // doubles with each attempt
	maxRetryWait = 5 * time.Minute        // past this, the user should decide whether to wait
	maxSilence   = time.Minute            // then a connection counts as dead
)

// errCutOff is the one fault of a reply's content that may pass.
var errCutOff = errors.New("the transfer was cut off")

// download puts one verified file into dir.
func (s Store) download(ctx context.Context, client *retryablehttp.Client, file File, dir string) error {
	local, err := filepath.Localize(file.Path)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Path, err)
	}
	target := filepath.Join(dir, local)
	address := file.URL
	if mirror := cmp.Or(s.Mirror, os.Getenv("PARASEM_MIRROR")); mirror != "" && strings.HasPrefix(address, origin) {
		rest := strings.TrimPrefix(address, origin)
		if lower := strings.ToLower(mirror); !strings.HasPrefix(lower, "http://") && !strings.HasPrefix(lower, "https://") {
			return copyFromFolder(strings.TrimPrefix(mirror, "file://"), rest, file, target)
		}
		address = strings.TrimRight(mirror, "/") + rest
	}
	if s.Offline {
		return ErrAbsent
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return fmt.Errorf("the mirror is not a valid URL: %w", errors.Unwrap(err))
	}
	if err := get(ctx, client, address, file, target); err != nil {
		return fmt.Errorf("downloading %s: %w", parsed.Redacted(), err)
	}
	return nil
}

func copyFromFolder(mirror, escapedPath string, file File, target string) error {
	path, err := url.PathUnescape(escapedPath)
	if err != nil {
		return err
	}
	path = filepath.Join(mirror, filepath.FromSlash(path))
	source, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("the mirror lacks a file: %w", err)
	}
	defer source.Close()
	return text.InFile(path, keepVerified(source, file, target))
}

// newClient tries again after a failure that may pass, and honours Retry-After.
func newClient() *retryablehttp.Client {
	transport := cleanhttp.DefaultPooledTransport()
	transport.ResponseHeaderTimeout = maxSilence
	return &retryablehttp.Client{
		HTTPClient: &http.Client{Transport: transport}, Backoff: retryablehttp.DefaultBackoff,
		RetryMax: maxAttempts - 1, RetryWaitMin: firstBackoff, RetryWaitMax: maxRetryWait,
		CheckRetry: func(ctx context.Context, response *http.Response, err error) (bool, error) {
			if wait := retryablehttp.DefaultBackoff(0, 0, 0, response); wait > maxRetryWait {
				return false, fmt.Errorf("the server says %s, and asks for a pause of %v; try again then", response.Status, wait.Round(time.Second))
			}
			if response != nil && err != nil && !errors.Is(err, errCutOff) {
				return false, err // the same file would come again
			}
			return retryablehttp.DefaultRetryPolicy(ctx, response, err)
		},
		ErrorHandler: func(response *http.Response, err error, attempts int) (*http.Response, error) {
			if response != nil {
				_, err = response.Body.Close(), cmp.Or(err, refusal(response))
			} else {
				err = cmp.Or(errors.Unwrap(err), err) // the caller names the URL
			}
			if attempts == maxAttempts {
				err = fmt.Errorf("%w (tried %d times; without a network, set PARASEM_MIRROR)", err, attempts)
			}
			return nil, err
		},
	}
}

func refusal(response *http.Response) error { return fmt.Errorf("the server says %s", response.Status) }

func get(ctx context.Context, client *retryablehttp.Client, address string, file File, target string) error {
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	// Otherwise a .gz file that a server labels as gzip-encoded is unpacked on the way.
	if strings.HasSuffix(file.Path, ".gz") {
		request.Header.Set("Accept-Encoding", "identity")
	}
	request.SetResponseHandler(func(response *http.Response) error {
		if response.StatusCode != http.StatusOK {
			return refusal(response)
		}
		watchdog := time.AfterFunc(maxSilence, func() { _ = response.Body.Close() })
		defer watchdog.Stop()
		return keepVerified(watchedBody{response.Body, watchdog}, file, target)
	})
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// watchedBody puts the watchdog off for as long as bytes arrive.
type watchedBody struct {
	body     io.Reader
	watchdog *time.Timer
}

func (b watchedBody) Read(p []byte) (int, error) {
	n, err := b.body.Read(p)
	b.watchdog.Reset(maxSilence)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("%w: %w", errCutOff, err)
	}
	return n, err
}

// keepVerified stores source at target only if it is the file of the manifest.
func keepVerified(source io.Reader, file File, target string) error {
	return text.ReplaceFile(target, func(w io.Writer) (err error) {
		var size int64
		sum := model.Checksum(func(hash io.Writer) {
			size, err = io.Copy(io.MultiWriter(w, hash), io.LimitReader(source, file.Size+1))
		})
		switch {
		case err != nil:
			return err
		case size < file.Size:
			return fmt.Errorf("got %d bytes of %d: the file is cut off, or is a page from a proxy or a login", size, file.Size)
		case sum != file.SHA256:
			return errors.New("its SHA-256 is not the manifest's: the file is changed, or is a page from a proxy or a login")
		}
		return nil
	})
}
