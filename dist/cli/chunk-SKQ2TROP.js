import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Transcript,
  allowRegistries,
  blanked,
  checkGates,
  claimCheckout,
  closing,
  codeOf,
  copyInto,
  countsOf,
  dueGates,
  freeBytes,
  fullDisk,
  inPlaceFor,
  isDocumentation,
  isGenerated,
  isLiteral,
  isSource,
  languageOf,
  matcher,
  mergeReports,
  missingFrom,
  openExecutor,
  pathKinds,
  runGate,
  runWithReport,
  wasRed,
  withStatus
} from "./chunk-L5NRD4UI.js";
import {
  forgetInFlight,
  noteInFlight,
  pathsOf
} from "./chunk-Q62FPRVF.js";
import {
  configuredGates,
  describeFailures,
  detectProject,
  gatesOf,
  globSync,
  isConstant,
  isRed,
  parseManifest,
  runsTests
} from "./chunk-X7FGMUBX.js";
import {
  exists,
  inTemporaryFolder,
  isLink,
  listFolder,
  makeFolder,
  readIfFile,
  readStored,
  remove,
  sizeOf,
  writeFile,
  writeStored
} from "./chunk-KHXPWY5H.js";
import {
  formatList,
  plural
} from "./chunk-TXGMB7CK.js";
import {
  LIMITS,
  STATE_ROOT
} from "./chunk-YIUMGAY6.js";
import {
  markerVariable,
  processIdentity
} from "./chunk-G3JBRN7D.js";
import {
  MODES
} from "./chunk-WENH6PSM.js";
import {
  oneLine
} from "./chunk-FBRCTA4D.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  dependenciesLast
} from "./chunk-L53VILDR.js";
import {
  RunError
} from "./chunk-EYTIUUPG.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-TB6QAKHI.js";

// node_modules/graceful-fs/polyfills.js
var require_polyfills = __commonJS({
  "node_modules/graceful-fs/polyfills.js"(exports, module) {
    var constants = __require("constants");
    var origCwd = process.cwd;
    var cwd = null;
    var platform = process.env.GRACEFUL_FS_PLATFORM || process.platform;
    process.cwd = function() {
      if (!cwd)
        cwd = origCwd.call(process);
      return cwd;
    };
    try {
      process.cwd();
    } catch (er) {
    }
    if (typeof process.chdir === "function") {
      chdir = process.chdir;
      process.chdir = function(d) {
        cwd = null;
        chdir.call(process, d);
      };
      if (Object.setPrototypeOf) Object.setPrototypeOf(process.chdir, chdir);
    }
    var chdir;
    module.exports = patch;
    function patch(fs) {
      if (constants.hasOwnProperty("O_SYMLINK") && process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)) {
        patchLchmod(fs);
      }
      if (!fs.lutimes) {
        patchLutimes(fs);
      }
      fs.chown = chownFix(fs.chown);
      fs.fchown = chownFix(fs.fchown);
      fs.lchown = chownFix(fs.lchown);
      fs.chmod = chmodFix(fs.chmod);
      fs.fchmod = chmodFix(fs.fchmod);
      fs.lchmod = chmodFix(fs.lchmod);
      fs.chownSync = chownFixSync(fs.chownSync);
      fs.fchownSync = chownFixSync(fs.fchownSync);
      fs.lchownSync = chownFixSync(fs.lchownSync);
      fs.chmodSync = chmodFixSync(fs.chmodSync);
      fs.fchmodSync = chmodFixSync(fs.fchmodSync);
      fs.lchmodSync = chmodFixSync(fs.lchmodSync);
      fs.stat = statFix(fs.stat);
      fs.fstat = statFix(fs.fstat);
      fs.lstat = statFix(fs.lstat);
      fs.statSync = statFixSync(fs.statSync);
      fs.fstatSync = statFixSync(fs.fstatSync);
      fs.lstatSync = statFixSync(fs.lstatSync);
      if (fs.chmod && !fs.lchmod) {
        fs.lchmod = function(path, mode, cb) {
          if (cb) process.nextTick(cb);
        };
        fs.lchmodSync = function() {
        };
      }
      if (fs.chown && !fs.lchown) {
        fs.lchown = function(path, uid, gid, cb) {
          if (cb) process.nextTick(cb);
        };
        fs.lchownSync = function() {
        };
      }
      if (platform === "win32") {
        fs.rename = typeof fs.rename !== "function" ? fs.rename : (function(fs$rename) {
          function rename(from, to, cb) {
            var start = Date.now();
            var backoff = 0;
            fs$rename(from, to, function CB(er) {
              if (er && (er.code === "EACCES" || er.code === "EPERM" || er.code === "EBUSY") && Date.now() - start < 6e4) {
                setTimeout(function() {
                  fs.stat(to, function(stater, st) {
                    if (stater && stater.code === "ENOENT")
                      fs$rename(from, to, CB);
                    else
                      cb(er);
                  });
                }, backoff);
                if (backoff < 100)
                  backoff += 10;
                return;
              }
              if (cb) cb(er);
            });
          }
          if (Object.setPrototypeOf) Object.setPrototypeOf(rename, fs$rename);
          return rename;
        })(fs.rename);
      }
      fs.read = typeof fs.read !== "function" ? fs.read : (function(fs$read) {
        function read(fd, buffer, offset, length, position, callback_) {
          var callback;
          if (callback_ && typeof callback_ === "function") {
            var eagCounter = 0;
            callback = function(er, _, __) {
              if (er && er.code === "EAGAIN" && eagCounter < 10) {
                eagCounter++;
                return fs$read.call(fs, fd, buffer, offset, length, position, callback);
              }
              callback_.apply(this, arguments);
            };
          }
          return fs$read.call(fs, fd, buffer, offset, length, position, callback);
        }
        if (Object.setPrototypeOf) Object.setPrototypeOf(read, fs$read);
        return read;
      })(fs.read);
      fs.readSync = typeof fs.readSync !== "function" ? fs.readSync : /* @__PURE__ */ (function(fs$readSync) {
        return function(fd, buffer, offset, length, position) {
          var eagCounter = 0;
          while (true) {
            try {
              return fs$readSync.call(fs, fd, buffer, offset, length, position);
            } catch (er) {
              if (er.code === "EAGAIN" && eagCounter < 10) {
                eagCounter++;
                continue;
              }
              throw er;
            }
          }
        };
      })(fs.readSync);
      function patchLchmod(fs2) {
        fs2.lchmod = function(path, mode, callback) {
          fs2.open(
            path,
            constants.O_WRONLY | constants.O_SYMLINK,
            mode,
            function(err, fd) {
              if (err) {
                if (callback) callback(err);
                return;
              }
              fs2.fchmod(fd, mode, function(err2) {
                fs2.close(fd, function(err22) {
                  if (callback) callback(err2 || err22);
                });
              });
            }
          );
        };
        fs2.lchmodSync = function(path, mode) {
          var fd = fs2.openSync(path, constants.O_WRONLY | constants.O_SYMLINK, mode);
          var threw = true;
          var ret;
          try {
            ret = fs2.fchmodSync(fd, mode);
            threw = false;
          } finally {
            if (threw) {
              try {
                fs2.closeSync(fd);
              } catch (er) {
              }
            } else {
              fs2.closeSync(fd);
            }
          }
          return ret;
        };
      }
      function patchLutimes(fs2) {
        if (constants.hasOwnProperty("O_SYMLINK") && fs2.futimes) {
          fs2.lutimes = function(path, at, mt, cb) {
            fs2.open(path, constants.O_SYMLINK, function(er, fd) {
              if (er) {
                if (cb) cb(er);
                return;
              }
              fs2.futimes(fd, at, mt, function(er2) {
                fs2.close(fd, function(er22) {
                  if (cb) cb(er2 || er22);
                });
              });
            });
          };
          fs2.lutimesSync = function(path, at, mt) {
            var fd = fs2.openSync(path, constants.O_SYMLINK);
            var ret;
            var threw = true;
            try {
              ret = fs2.futimesSync(fd, at, mt);
              threw = false;
            } finally {
              if (threw) {
                try {
                  fs2.closeSync(fd);
                } catch (er) {
                }
              } else {
                fs2.closeSync(fd);
              }
            }
            return ret;
          };
        } else if (fs2.futimes) {
          fs2.lutimes = function(_a, _b, _c, cb) {
            if (cb) process.nextTick(cb);
          };
          fs2.lutimesSync = function() {
          };
        }
      }
      function chmodFix(orig) {
        if (!orig) return orig;
        return function(target, mode, cb) {
          return orig.call(fs, target, mode, function(er) {
            if (chownErOk(er)) er = null;
            if (cb) cb.apply(this, arguments);
          });
        };
      }
      function chmodFixSync(orig) {
        if (!orig) return orig;
        return function(target, mode) {
          try {
            return orig.call(fs, target, mode);
          } catch (er) {
            if (!chownErOk(er)) throw er;
          }
        };
      }
      function chownFix(orig) {
        if (!orig) return orig;
        return function(target, uid, gid, cb) {
          return orig.call(fs, target, uid, gid, function(er) {
            if (chownErOk(er)) er = null;
            if (cb) cb.apply(this, arguments);
          });
        };
      }
      function chownFixSync(orig) {
        if (!orig) return orig;
        return function(target, uid, gid) {
          try {
            return orig.call(fs, target, uid, gid);
          } catch (er) {
            if (!chownErOk(er)) throw er;
          }
        };
      }
      function statFix(orig) {
        if (!orig) return orig;
        return function(target, options, cb) {
          if (typeof options === "function") {
            cb = options;
            options = null;
          }
          function callback(er, stats) {
            if (stats) {
              if (stats.uid < 0) stats.uid += 4294967296;
              if (stats.gid < 0) stats.gid += 4294967296;
            }
            if (cb) cb.apply(this, arguments);
          }
          return options ? orig.call(fs, target, options, callback) : orig.call(fs, target, callback);
        };
      }
      function statFixSync(orig) {
        if (!orig) return orig;
        return function(target, options) {
          var stats = options ? orig.call(fs, target, options) : orig.call(fs, target);
          if (stats) {
            if (stats.uid < 0) stats.uid += 4294967296;
            if (stats.gid < 0) stats.gid += 4294967296;
          }
          return stats;
        };
      }
      function chownErOk(er) {
        if (!er)
          return true;
        if (er.code === "ENOSYS")
          return true;
        var nonroot = !process.getuid || process.getuid() !== 0;
        if (nonroot) {
          if (er.code === "EINVAL" || er.code === "EPERM")
            return true;
        }
        return false;
      }
    }
  }
});

// node_modules/graceful-fs/legacy-streams.js
var require_legacy_streams = __commonJS({
  "node_modules/graceful-fs/legacy-streams.js"(exports, module) {
    var Stream = __require("stream").Stream;
    module.exports = legacy;
    function legacy(fs) {
      return {
        ReadStream,
        WriteStream
      };
      function ReadStream(path, options) {
        if (!(this instanceof ReadStream)) return new ReadStream(path, options);
        Stream.call(this);
        var self = this;
        this.path = path;
        this.fd = null;
        this.readable = true;
        this.paused = false;
        this.flags = "r";
        this.mode = 438;
        this.bufferSize = 64 * 1024;
        options = options || {};
        var keys = Object.keys(options);
        for (var index = 0, length = keys.length; index < length; index++) {
          var key = keys[index];
          this[key] = options[key];
        }
        if (this.encoding) this.setEncoding(this.encoding);
        if (this.start !== void 0) {
          if ("number" !== typeof this.start) {
            throw TypeError("start must be a Number");
          }
          if (this.end === void 0) {
            this.end = Infinity;
          } else if ("number" !== typeof this.end) {
            throw TypeError("end must be a Number");
          }
          if (this.start > this.end) {
            throw new Error("start must be <= end");
          }
          this.pos = this.start;
        }
        if (this.fd !== null) {
          process.nextTick(function() {
            self._read();
          });
          return;
        }
        fs.open(this.path, this.flags, this.mode, function(err, fd) {
          if (err) {
            self.emit("error", err);
            self.readable = false;
            return;
          }
          self.fd = fd;
          self.emit("open", fd);
          self._read();
        });
      }
      function WriteStream(path, options) {
        if (!(this instanceof WriteStream)) return new WriteStream(path, options);
        Stream.call(this);
        this.path = path;
        this.fd = null;
        this.writable = true;
        this.flags = "w";
        this.encoding = "binary";
        this.mode = 438;
        this.bytesWritten = 0;
        options = options || {};
        var keys = Object.keys(options);
        for (var index = 0, length = keys.length; index < length; index++) {
          var key = keys[index];
          this[key] = options[key];
        }
        if (this.start !== void 0) {
          if ("number" !== typeof this.start) {
            throw TypeError("start must be a Number");
          }
          if (this.start < 0) {
            throw new Error("start must be >= zero");
          }
          this.pos = this.start;
        }
        this.busy = false;
        this._queue = [];
        if (this.fd === null) {
          this._open = fs.open;
          this._queue.push([this._open, this.path, this.flags, this.mode, void 0]);
          this.flush();
        }
      }
    }
  }
});

// node_modules/graceful-fs/clone.js
var require_clone = __commonJS({
  "node_modules/graceful-fs/clone.js"(exports, module) {
    "use strict";
    module.exports = clone;
    var getPrototypeOf = Object.getPrototypeOf || function(obj) {
      return obj.__proto__;
    };
    function clone(obj) {
      if (obj === null || typeof obj !== "object")
        return obj;
      if (obj instanceof Object)
        var copy2 = { __proto__: getPrototypeOf(obj) };
      else
        var copy2 = /* @__PURE__ */ Object.create(null);
      Object.getOwnPropertyNames(obj).forEach(function(key) {
        Object.defineProperty(copy2, key, Object.getOwnPropertyDescriptor(obj, key));
      });
      return copy2;
    }
  }
});

// node_modules/graceful-fs/graceful-fs.js
var require_graceful_fs = __commonJS({
  "node_modules/graceful-fs/graceful-fs.js"(exports, module) {
    var fs = __require("fs");
    var polyfills = require_polyfills();
    var legacy = require_legacy_streams();
    var clone = require_clone();
    var util = __require("util");
    var gracefulQueue;
    var previousSymbol;
    if (typeof Symbol === "function" && typeof Symbol.for === "function") {
      gracefulQueue = /* @__PURE__ */ Symbol.for("graceful-fs.queue");
      previousSymbol = /* @__PURE__ */ Symbol.for("graceful-fs.previous");
    } else {
      gracefulQueue = "___graceful-fs.queue";
      previousSymbol = "___graceful-fs.previous";
    }
    function noop() {
    }
    function publishQueue(context, queue2) {
      Object.defineProperty(context, gracefulQueue, {
        get: function() {
          return queue2;
        }
      });
    }
    var debug = noop;
    if (util.debuglog)
      debug = util.debuglog("gfs4");
    else if (/\bgfs4\b/i.test(process.env.NODE_DEBUG || ""))
      debug = function() {
        var m = util.format.apply(util, arguments);
        m = "GFS4: " + m.split(/\n/).join("\nGFS4: ");
        console.error(m);
      };
    if (!fs[gracefulQueue]) {
      queue = global[gracefulQueue] || [];
      publishQueue(fs, queue);
      fs.close = (function(fs$close) {
        function close(fd, cb) {
          return fs$close.call(fs, fd, function(err) {
            if (!err) {
              resetQueue();
            }
            if (typeof cb === "function")
              cb.apply(this, arguments);
          });
        }
        Object.defineProperty(close, previousSymbol, {
          value: fs$close
        });
        return close;
      })(fs.close);
      fs.closeSync = (function(fs$closeSync) {
        function closeSync(fd) {
          fs$closeSync.apply(fs, arguments);
          resetQueue();
        }
        Object.defineProperty(closeSync, previousSymbol, {
          value: fs$closeSync
        });
        return closeSync;
      })(fs.closeSync);
      if (/\bgfs4\b/i.test(process.env.NODE_DEBUG || "")) {
        process.on("exit", function() {
          debug(fs[gracefulQueue]);
          __require("assert").equal(fs[gracefulQueue].length, 0);
        });
      }
    }
    var queue;
    if (!global[gracefulQueue]) {
      publishQueue(global, fs[gracefulQueue]);
    }
    module.exports = patch(clone(fs));
    if (process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH && !fs.__patched) {
      module.exports = patch(fs);
      fs.__patched = true;
    }
    function patch(fs2) {
      polyfills(fs2);
      fs2.gracefulify = patch;
      fs2.createReadStream = createReadStream;
      fs2.createWriteStream = createWriteStream;
      var fs$readFile = fs2.readFile;
      fs2.readFile = readFile;
      function readFile(path, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$readFile(path, options, cb);
        function go$readFile(path2, options2, cb2, startTime) {
          return fs$readFile(path2, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$readFile, [path2, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$writeFile = fs2.writeFile;
      fs2.writeFile = writeFile2;
      function writeFile2(path, data, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$writeFile(path, data, options, cb);
        function go$writeFile(path2, data2, options2, cb2, startTime) {
          return fs$writeFile(path2, data2, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$writeFile, [path2, data2, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$appendFile = fs2.appendFile;
      if (fs$appendFile)
        fs2.appendFile = appendFile;
      function appendFile(path, data, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$appendFile(path, data, options, cb);
        function go$appendFile(path2, data2, options2, cb2, startTime) {
          return fs$appendFile(path2, data2, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$appendFile, [path2, data2, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$copyFile = fs2.copyFile;
      if (fs$copyFile)
        fs2.copyFile = copyFile;
      function copyFile(src, dest, flags, cb) {
        if (typeof flags === "function") {
          cb = flags;
          flags = 0;
        }
        return go$copyFile(src, dest, flags, cb);
        function go$copyFile(src2, dest2, flags2, cb2, startTime) {
          return fs$copyFile(src2, dest2, flags2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$copyFile, [src2, dest2, flags2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$readdir = fs2.readdir;
      fs2.readdir = readdir;
      var noReaddirOptionVersions = /^v[0-5]\./;
      function readdir(path, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        var go$readdir = noReaddirOptionVersions.test(process.version) ? function go$readdir2(path2, options2, cb2, startTime) {
          return fs$readdir(path2, fs$readdirCallback(
            path2,
            options2,
            cb2,
            startTime
          ));
        } : function go$readdir2(path2, options2, cb2, startTime) {
          return fs$readdir(path2, options2, fs$readdirCallback(
            path2,
            options2,
            cb2,
            startTime
          ));
        };
        return go$readdir(path, options, cb);
        function fs$readdirCallback(path2, options2, cb2, startTime) {
          return function(err, files) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([
                go$readdir,
                [path2, options2, cb2],
                err,
                startTime || Date.now(),
                Date.now()
              ]);
            else {
              if (files && files.sort)
                files.sort();
              if (typeof cb2 === "function")
                cb2.call(this, err, files);
            }
          };
        }
      }
      if (process.version.substr(0, 4) === "v0.8") {
        var legStreams = legacy(fs2);
        ReadStream = legStreams.ReadStream;
        WriteStream = legStreams.WriteStream;
      }
      var fs$ReadStream = fs2.ReadStream;
      if (fs$ReadStream) {
        ReadStream.prototype = Object.create(fs$ReadStream.prototype);
        ReadStream.prototype.open = ReadStream$open;
      }
      var fs$WriteStream = fs2.WriteStream;
      if (fs$WriteStream) {
        WriteStream.prototype = Object.create(fs$WriteStream.prototype);
        WriteStream.prototype.open = WriteStream$open;
      }
      Object.defineProperty(fs2, "ReadStream", {
        get: function() {
          return ReadStream;
        },
        set: function(val) {
          ReadStream = val;
        },
        enumerable: true,
        configurable: true
      });
      Object.defineProperty(fs2, "WriteStream", {
        get: function() {
          return WriteStream;
        },
        set: function(val) {
          WriteStream = val;
        },
        enumerable: true,
        configurable: true
      });
      var FileReadStream = ReadStream;
      Object.defineProperty(fs2, "FileReadStream", {
        get: function() {
          return FileReadStream;
        },
        set: function(val) {
          FileReadStream = val;
        },
        enumerable: true,
        configurable: true
      });
      var FileWriteStream = WriteStream;
      Object.defineProperty(fs2, "FileWriteStream", {
        get: function() {
          return FileWriteStream;
        },
        set: function(val) {
          FileWriteStream = val;
        },
        enumerable: true,
        configurable: true
      });
      function ReadStream(path, options) {
        if (this instanceof ReadStream)
          return fs$ReadStream.apply(this, arguments), this;
        else
          return ReadStream.apply(Object.create(ReadStream.prototype), arguments);
      }
      function ReadStream$open() {
        var that = this;
        open2(that.path, that.flags, that.mode, function(err, fd) {
          if (err) {
            if (that.autoClose)
              that.destroy();
            that.emit("error", err);
          } else {
            that.fd = fd;
            that.emit("open", fd);
            that.read();
          }
        });
      }
      function WriteStream(path, options) {
        if (this instanceof WriteStream)
          return fs$WriteStream.apply(this, arguments), this;
        else
          return WriteStream.apply(Object.create(WriteStream.prototype), arguments);
      }
      function WriteStream$open() {
        var that = this;
        open2(that.path, that.flags, that.mode, function(err, fd) {
          if (err) {
            that.destroy();
            that.emit("error", err);
          } else {
            that.fd = fd;
            that.emit("open", fd);
          }
        });
      }
      function createReadStream(path, options) {
        return new fs2.ReadStream(path, options);
      }
      function createWriteStream(path, options) {
        return new fs2.WriteStream(path, options);
      }
      var fs$open = fs2.open;
      fs2.open = open2;
      function open2(path, flags, mode, cb) {
        if (typeof mode === "function")
          cb = mode, mode = null;
        return go$open(path, flags, mode, cb);
        function go$open(path2, flags2, mode2, cb2, startTime) {
          return fs$open(path2, flags2, mode2, function(err, fd) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$open, [path2, flags2, mode2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      return fs2;
    }
    function enqueue(elem) {
      debug("ENQUEUE", elem[0].name, elem[1]);
      fs[gracefulQueue].push(elem);
      retry();
    }
    var retryTimer;
    function resetQueue() {
      var now = Date.now();
      for (var i = 0; i < fs[gracefulQueue].length; ++i) {
        if (fs[gracefulQueue][i].length > 2) {
          fs[gracefulQueue][i][3] = now;
          fs[gracefulQueue][i][4] = now;
        }
      }
      retry();
    }
    function retry() {
      clearTimeout(retryTimer);
      retryTimer = void 0;
      if (fs[gracefulQueue].length === 0)
        return;
      var elem = fs[gracefulQueue].shift();
      var fn = elem[0];
      var args = elem[1];
      var err = elem[2];
      var startTime = elem[3];
      var lastTime = elem[4];
      if (startTime === void 0) {
        debug("RETRY", fn.name, args);
        fn.apply(null, args);
      } else if (Date.now() - startTime >= 6e4) {
        debug("TIMEOUT", fn.name, args);
        var cb = args.pop();
        if (typeof cb === "function")
          cb.call(null, err);
      } else {
        var sinceAttempt = Date.now() - lastTime;
        var sinceStart = Math.max(lastTime - startTime, 1);
        var desiredDelay = Math.min(sinceStart * 1.2, 100);
        if (sinceAttempt >= desiredDelay) {
          debug("RETRY", fn.name, args);
          fn.apply(null, args.concat([startTime]));
        } else {
          fs[gracefulQueue].push(elem);
        }
      }
      if (retryTimer === void 0) {
        retryTimer = setTimeout(retry, 0);
      }
    }
  }
});

// node_modules/retry/lib/retry_operation.js
var require_retry_operation = __commonJS({
  "node_modules/retry/lib/retry_operation.js"(exports, module) {
    function RetryOperation(timeouts, options) {
      if (typeof options === "boolean") {
        options = { forever: options };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options || {};
      this._maxRetryTime = options && options.maxRetryTime || Infinity;
      this._fn = null;
      this._errors = [];
      this._attempts = 1;
      this._operationTimeout = null;
      this._operationTimeoutCb = null;
      this._timeout = null;
      this._operationStart = null;
      if (this._options.forever) {
        this._cachedTimeouts = this._timeouts.slice(0);
      }
    }
    module.exports = RetryOperation;
    RetryOperation.prototype.reset = function() {
      this._attempts = 1;
      this._timeouts = this._originalTimeouts;
    };
    RetryOperation.prototype.stop = function() {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      this._timeouts = [];
      this._cachedTimeouts = null;
    };
    RetryOperation.prototype.retry = function(err) {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      if (!err) {
        return false;
      }
      var currentTime = (/* @__PURE__ */ new Date()).getTime();
      if (err && currentTime - this._operationStart >= this._maxRetryTime) {
        this._errors.unshift(new Error("RetryOperation timeout occurred"));
        return false;
      }
      this._errors.push(err);
      var timeout = this._timeouts.shift();
      if (timeout === void 0) {
        if (this._cachedTimeouts) {
          this._errors.splice(this._errors.length - 1, this._errors.length);
          this._timeouts = this._cachedTimeouts.slice(0);
          timeout = this._timeouts.shift();
        } else {
          return false;
        }
      }
      var self = this;
      var timer = setTimeout(function() {
        self._attempts++;
        if (self._operationTimeoutCb) {
          self._timeout = setTimeout(function() {
            self._operationTimeoutCb(self._attempts);
          }, self._operationTimeout);
          if (self._options.unref) {
            self._timeout.unref();
          }
        }
        self._fn(self._attempts);
      }, timeout);
      if (this._options.unref) {
        timer.unref();
      }
      return true;
    };
    RetryOperation.prototype.attempt = function(fn, timeoutOps) {
      this._fn = fn;
      if (timeoutOps) {
        if (timeoutOps.timeout) {
          this._operationTimeout = timeoutOps.timeout;
        }
        if (timeoutOps.cb) {
          this._operationTimeoutCb = timeoutOps.cb;
        }
      }
      var self = this;
      if (this._operationTimeoutCb) {
        this._timeout = setTimeout(function() {
          self._operationTimeoutCb();
        }, self._operationTimeout);
      }
      this._operationStart = (/* @__PURE__ */ new Date()).getTime();
      this._fn(this._attempts);
    };
    RetryOperation.prototype.try = function(fn) {
      console.log("Using RetryOperation.try() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = function(fn) {
      console.log("Using RetryOperation.start() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = RetryOperation.prototype.try;
    RetryOperation.prototype.errors = function() {
      return this._errors;
    };
    RetryOperation.prototype.attempts = function() {
      return this._attempts;
    };
    RetryOperation.prototype.mainError = function() {
      if (this._errors.length === 0) {
        return null;
      }
      var counts = {};
      var mainError = null;
      var mainErrorCount = 0;
      for (var i = 0; i < this._errors.length; i++) {
        var error = this._errors[i];
        var message = error.message;
        var count = (counts[message] || 0) + 1;
        counts[message] = count;
        if (count >= mainErrorCount) {
          mainError = error;
          mainErrorCount = count;
        }
      }
      return mainError;
    };
  }
});

// node_modules/retry/lib/retry.js
var require_retry = __commonJS({
  "node_modules/retry/lib/retry.js"(exports) {
    var RetryOperation = require_retry_operation();
    exports.operation = function(options) {
      var timeouts = exports.timeouts(options);
      return new RetryOperation(timeouts, {
        forever: options && options.forever,
        unref: options && options.unref,
        maxRetryTime: options && options.maxRetryTime
      });
    };
    exports.timeouts = function(options) {
      if (options instanceof Array) {
        return [].concat(options);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options) {
        opts[key] = options[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options && options.forever && !timeouts.length) {
        timeouts.push(this.createTimeout(i, opts));
      }
      timeouts.sort(function(a, b) {
        return a - b;
      });
      return timeouts;
    };
    exports.createTimeout = function(attempt, opts) {
      var random = opts.randomize ? Math.random() + 1 : 1;
      var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
      timeout = Math.min(timeout, opts.maxTimeout);
      return timeout;
    };
    exports.wrap = function(obj, options, methods) {
      if (options instanceof Array) {
        methods = options;
        options = null;
      }
      if (!methods) {
        methods = [];
        for (var key in obj) {
          if (typeof obj[key] === "function") {
            methods.push(key);
          }
        }
      }
      for (var i = 0; i < methods.length; i++) {
        var method = methods[i];
        var original = obj[method];
        obj[method] = function retryWrapper(original2) {
          var op = exports.operation(options);
          var args = Array.prototype.slice.call(arguments, 1);
          var callback = args.pop();
          args.push(function(err) {
            if (op.retry(err)) {
              return;
            }
            if (err) {
              arguments[0] = op.mainError();
            }
            callback.apply(this, arguments);
          });
          op.attempt(function() {
            original2.apply(obj, args);
          });
        }.bind(obj, original);
        obj[method].options = options;
      }
    };
  }
});

// node_modules/retry/index.js
var require_retry2 = __commonJS({
  "node_modules/retry/index.js"(exports, module) {
    module.exports = require_retry();
  }
});

// node_modules/proper-lockfile/node_modules/signal-exit/signals.js
var require_signals = __commonJS({
  "node_modules/proper-lockfile/node_modules/signal-exit/signals.js"(exports, module) {
    module.exports = [
      "SIGABRT",
      "SIGALRM",
      "SIGHUP",
      "SIGINT",
      "SIGTERM"
    ];
    if (process.platform !== "win32") {
      module.exports.push(
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      module.exports.push(
        "SIGIO",
        "SIGPOLL",
        "SIGPWR",
        "SIGSTKFLT",
        "SIGUNUSED"
      );
    }
  }
});

// node_modules/proper-lockfile/node_modules/signal-exit/index.js
var require_signal_exit = __commonJS({
  "node_modules/proper-lockfile/node_modules/signal-exit/index.js"(exports, module) {
    var process2 = global.process;
    var processOk = function(process3) {
      return process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
    };
    if (!processOk(process2)) {
      module.exports = function() {
        return function() {
        };
      };
    } else {
      assert = __require("assert");
      signals = require_signals();
      isWin = /^win/i.test(process2.platform);
      EE = __require("events");
      if (typeof EE !== "function") {
        EE = EE.EventEmitter;
      }
      if (process2.__signal_exit_emitter__) {
        emitter = process2.__signal_exit_emitter__;
      } else {
        emitter = process2.__signal_exit_emitter__ = new EE();
        emitter.count = 0;
        emitter.emitted = {};
      }
      if (!emitter.infinite) {
        emitter.setMaxListeners(Infinity);
        emitter.infinite = true;
      }
      module.exports = function(cb, opts) {
        if (!processOk(global.process)) {
          return function() {
          };
        }
        assert.equal(typeof cb, "function", "a callback must be provided for exit handler");
        if (loaded === false) {
          load();
        }
        var ev = "exit";
        if (opts && opts.alwaysLast) {
          ev = "afterexit";
        }
        var remove2 = function() {
          emitter.removeListener(ev, cb);
          if (emitter.listeners("exit").length === 0 && emitter.listeners("afterexit").length === 0) {
            unload();
          }
        };
        emitter.on(ev, cb);
        return remove2;
      };
      unload = function unload2() {
        if (!loaded || !processOk(global.process)) {
          return;
        }
        loaded = false;
        signals.forEach(function(sig) {
          try {
            process2.removeListener(sig, sigListeners[sig]);
          } catch (er) {
          }
        });
        process2.emit = originalProcessEmit;
        process2.reallyExit = originalProcessReallyExit;
        emitter.count -= 1;
      };
      module.exports.unload = unload;
      emit = function emit2(event, code, signal) {
        if (emitter.emitted[event]) {
          return;
        }
        emitter.emitted[event] = true;
        emitter.emit(event, code, signal);
      };
      sigListeners = {};
      signals.forEach(function(sig) {
        sigListeners[sig] = function listener() {
          if (!processOk(global.process)) {
            return;
          }
          var listeners = process2.listeners(sig);
          if (listeners.length === emitter.count) {
            unload();
            emit("exit", null, sig);
            emit("afterexit", null, sig);
            if (isWin && sig === "SIGHUP") {
              sig = "SIGINT";
            }
            process2.kill(process2.pid, sig);
          }
        };
      });
      module.exports.signals = function() {
        return signals;
      };
      loaded = false;
      load = function load2() {
        if (loaded || !processOk(global.process)) {
          return;
        }
        loaded = true;
        emitter.count += 1;
        signals = signals.filter(function(sig) {
          try {
            process2.on(sig, sigListeners[sig]);
            return true;
          } catch (er) {
            return false;
          }
        });
        process2.emit = processEmit;
        process2.reallyExit = processReallyExit;
      };
      module.exports.load = load;
      originalProcessReallyExit = process2.reallyExit;
      processReallyExit = function processReallyExit2(code) {
        if (!processOk(global.process)) {
          return;
        }
        process2.exitCode = code || /* istanbul ignore next */
        0;
        emit("exit", process2.exitCode, null);
        emit("afterexit", process2.exitCode, null);
        originalProcessReallyExit.call(process2, process2.exitCode);
      };
      originalProcessEmit = process2.emit;
      processEmit = function processEmit2(ev, arg) {
        if (ev === "exit" && processOk(global.process)) {
          if (arg !== void 0) {
            process2.exitCode = arg;
          }
          var ret = originalProcessEmit.apply(this, arguments);
          emit("exit", process2.exitCode, null);
          emit("afterexit", process2.exitCode, null);
          return ret;
        } else {
          return originalProcessEmit.apply(this, arguments);
        }
      };
    }
    var assert;
    var signals;
    var isWin;
    var EE;
    var emitter;
    var unload;
    var emit;
    var sigListeners;
    var loaded;
    var load;
    var originalProcessReallyExit;
    var processReallyExit;
    var originalProcessEmit;
    var processEmit;
  }
});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision = __commonJS({
  "node_modules/proper-lockfile/lib/mtime-precision.js"(exports, module) {
    "use strict";
    var cacheSymbol = /* @__PURE__ */ Symbol();
    function probe(file, fs, callback) {
      const cachedPrecision = fs[cacheSymbol];
      if (cachedPrecision) {
        return fs.stat(file, (err, stat) => {
          if (err) {
            return callback(err);
          }
          callback(null, stat.mtime, cachedPrecision);
        });
      }
      const mtime = new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
      fs.utimes(file, mtime, mtime, (err) => {
        if (err) {
          return callback(err);
        }
        fs.stat(file, (err2, stat) => {
          if (err2) {
            return callback(err2);
          }
          const precision = stat.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
          Object.defineProperty(fs, cacheSymbol, { value: precision });
          callback(null, stat.mtime, precision);
        });
      });
    }
    function getMtime(precision) {
      let now = Date.now();
      if (precision === "s") {
        now = Math.ceil(now / 1e3) * 1e3;
      }
      return new Date(now);
    }
    module.exports.probe = probe;
    module.exports.getMtime = getMtime;
  }
});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile = __commonJS({
  "node_modules/proper-lockfile/lib/lockfile.js"(exports, module) {
    "use strict";
    var path = __require("path");
    var fs = require_graceful_fs();
    var retry = require_retry2();
    var onExit = require_signal_exit();
    var mtimePrecision = require_mtime_precision();
    var locks = {};
    function getLockFile(file, options) {
      return options.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options, callback) {
      if (!options.realpath) {
        return callback(null, path.resolve(file));
      }
      options.fs.realpath(file, callback);
    }
    function acquireLock(file, options, callback) {
      const lockfilePath = getLockFile(file, options);
      options.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options.fs.stat(lockfilePath, (err2, stat) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock(file, { ...options, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat, options)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock(file, { ...options, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat, options) {
      return stat.mtime.getTime() < Date.now() - options.stale;
    }
    function removeLock(file, options, callback) {
      options.fs.rmdir(getLockFile(file, options), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options) {
      const lock3 = locks[file];
      if (lock3.updateTimeout) {
        return;
      }
      lock3.updateDelay = lock3.updateDelay || options.update;
      lock3.updateTimeout = setTimeout(() => {
        lock3.updateTimeout = null;
        options.fs.stat(lock3.lockfilePath, (err, stat) => {
          const isOverThreshold = lock3.lastUpdate + options.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock3, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock3.updateDelay = 1e3;
            return updateLock(file, options);
          }
          const isMtimeOurs = lock3.mtime.getTime() === stat.mtime.getTime();
          if (!isMtimeOurs) {
            return setLockAsCompromised(
              file,
              lock3,
              Object.assign(
                new Error("Unable to update lock within the stale threshold"),
                { code: "ECOMPROMISED" }
              )
            );
          }
          const mtime = mtimePrecision.getMtime(lock3.mtimePrecision);
          options.fs.utimes(lock3.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock3.lastUpdate + options.stale < Date.now();
            if (lock3.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock3, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock3.updateDelay = 1e3;
              return updateLock(file, options);
            }
            lock3.mtime = mtime;
            lock3.lastUpdate = Date.now();
            lock3.updateDelay = null;
            updateLock(file, options);
          });
        });
      }, lock3.updateDelay);
      if (lock3.updateTimeout.unref) {
        lock3.updateTimeout.unref();
      }
    }
    function setLockAsCompromised(file, lock3, err) {
      lock3.released = true;
      if (lock3.updateTimeout) {
        clearTimeout(lock3.updateTimeout);
      }
      if (locks[file] === lock3) {
        delete locks[file];
      }
      lock3.options.onCompromised(err);
    }
    function lock2(file, options, callback) {
      options = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs,
        onCompromised: (err) => {
          throw err;
        },
        ...options
      };
      options.retries = options.retries || 0;
      options.retries = typeof options.retries === "number" ? { retries: options.retries } : options.retries;
      options.stale = Math.max(options.stale || 0, 2e3);
      options.update = options.update == null ? options.stale / 2 : options.update || 0;
      options.update = Math.max(Math.min(options.update, options.stale / 2), 1e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry.operation(options.retries);
        operation.attempt(() => {
          acquireLock(file2, options, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock3 = locks[file2] = {
              lockfilePath: getLockFile(file2, options),
              mtime,
              mtimePrecision: mtimePrecision2,
              options,
              lastUpdate: Date.now()
            };
            updateLock(file2, options);
            callback(null, (releasedCallback) => {
              if (lock3.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options, callback) {
      options = {
        fs,
        realpath: true,
        ...options
      };
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const lock3 = locks[file2];
        if (!lock3) {
          return callback(Object.assign(new Error("Lock is not acquired/owned by you"), { code: "ENOTACQUIRED" }));
        }
        lock3.updateTimeout && clearTimeout(lock3.updateTimeout);
        lock3.released = true;
        delete locks[file2];
        removeLock(file2, options, callback);
      });
    }
    function check(file, options, callback) {
      options = {
        stale: 1e4,
        realpath: true,
        fs,
        ...options
      };
      options.stale = Math.max(options.stale || 0, 2e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options.fs.stat(getLockFile(file2, options), (err2, stat) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat, options));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit(() => {
      for (const file in locks) {
        const options = locks[file].options;
        try {
          options.fs.rmdirSync(getLockFile(file, options));
        } catch (e) {
        }
      }
    });
    module.exports.lock = lock2;
    module.exports.unlock = unlock;
    module.exports.check = check;
    module.exports.getLocks = getLocks;
  }
});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter = __commonJS({
  "node_modules/proper-lockfile/lib/adapter.js"(exports, module) {
    "use strict";
    var fs = require_graceful_fs();
    function createSyncFs(fs2) {
      const methods = ["mkdir", "realpath", "stat", "rmdir", "utimes"];
      const newFs = { ...fs2 };
      methods.forEach((method) => {
        newFs[method] = (...args) => {
          const callback = args.pop();
          let ret;
          try {
            ret = fs2[`${method}Sync`](...args);
          } catch (err) {
            return callback(err);
          }
          callback(null, ret);
        };
      });
      return newFs;
    }
    function toPromise(method) {
      return (...args) => new Promise((resolve, reject) => {
        args.push((err, result) => {
          if (err) {
            reject(err);
          } else {
            resolve(result);
          }
        });
        method(...args);
      });
    }
    function toSync(method) {
      return (...args) => {
        let err;
        let result;
        args.push((_err, _result) => {
          err = _err;
          result = _result;
        });
        method(...args);
        if (err) {
          throw err;
        }
        return result;
      };
    }
    function toSyncOptions(options) {
      options = { ...options };
      options.fs = createSyncFs(options.fs || fs);
      if (typeof options.retries === "number" && options.retries > 0 || options.retries && typeof options.retries.retries === "number" && options.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options;
    }
    module.exports = {
      toPromise,
      toSync,
      toSyncOptions
    };
  }
});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile = __commonJS({
  "node_modules/proper-lockfile/index.js"(exports, module) {
    "use strict";
    var lockfile = require_lockfile();
    var { toPromise, toSync, toSyncOptions } = require_adapter();
    async function lock2(file, options) {
      const release = await toPromise(lockfile.lock)(file, options);
      return toPromise(release);
    }
    function lockSync(file, options) {
      const release = toSync(lockfile.lock)(file, toSyncOptions(options));
      return toSync(release);
    }
    function unlock(file, options) {
      return toPromise(lockfile.unlock)(file, options);
    }
    function unlockSync(file, options) {
      return toSync(lockfile.unlock)(file, toSyncOptions(options));
    }
    function check(file, options) {
      return toPromise(lockfile.check)(file, options);
    }
    function checkSync(file, options) {
      return toSync(lockfile.check)(file, toSyncOptions(options));
    }
    module.exports = lock2;
    module.exports.lock = lock2;
    module.exports.unlock = unlock;
    module.exports.lockSync = lockSync;
    module.exports.unlockSync = unlockSync;
    module.exports.check = check;
    module.exports.checkSync = checkSync;
  }
});

// src/journal/events.ts
function failedStart(reason, detail) {
  return { type: "stopped", outcome: "error", reason, detail, iterations: 0, cost: 0 };
}
function eventLine(event) {
  if (event.type !== "committed") return `${JSON.stringify(event)}
`;
  const { type, iteration, task, result, commit, record } = event;
  const { reason, evidence, tests, flags = evidence && [] } = record;
  return `${JSON.stringify({ type, iteration, task, result, commit, reason, evidence, tests, flags })}
`;
}

// src/referee/by-products.ts
async function withoutByProducts({ trees, gates }, { from, to, changes }, runs) {
  const rewriters = runs.filter(({ changed }) => changed.length > 0);
  const rewritten = new Set(rewriters.flatMap(({ changed }) => changed));
  const suspects = changes.filter(({ path, kind }) => kind === "added" && rewritten.has(path));
  if (suspects.length === 0 || suspects.length < rewritten.size) return void 0;
  const lighter = await trees.withPathsFrom(to, from, pathsOf(suspects));
  await gates.run(lighter, rewriters);
  return suspects.every((change) => gates.isByProduct(change)) ? lighter : void 0;
}

// src/referee/clean.ts
async function checkClean({ gates, trees }, tree, base, all) {
  const red = (await gates.runClean(tree, all, "clean checkout")).filter(isRed);
  const failed = red.every(isConstant) ? [] : (await gates.run(tree, all)).filter(isRed);
  const onlyClean = red.filter(({ name }) => !failed.some((run) => run.name === name));
  if (onlyClean.length === 0) return { failed, excused: [] };
  const outside = await gates.newIgnored();
  const cause = outside.length > 0 ? ` (changed outside git: ${formatList(outside, 10)})` : "";
  const onBase = await gates.runClean(await trees.treeOf(base), all, "clean checkout of the base");
  const excused = [];
  for (const run of onlyClean) {
    const before = onBase.find(({ name }) => name === run.name);
    const passed = withStatus(before?.report, "passed");
    const loadsNone = passed.length > 0 && withStatus(run.report, "passed").length === 0;
    const breaksTest = loadsNone || withStatus(run.report, "failed").some(
      ({ suite, name }) => name && passed.some((test) => test.suite === suite && test.name === name)
    );
    const fault = `passes here, but in a clean checkout it ${run.fault}. The work leans on a file that git ignores, or on an edited dependency${cause}`;
    if (before && isRed(before) && !breaksTest) excused.push(run.name);
    else failed.push({ ...run, fault });
  }
  return { failed, excused };
}

// src/referee/evidence/case.ts
import { posix as posix8 } from "node:path";

// src/referee/code/inline-tests.ts
var BLOCK = /^[ \t]*(?:#\[(?:cfg\(test\)|(?:\w+::)?test)\]\s*(?:#\[.*\]\s*)*(?:pub |async )?(?:mod \w+|fn \w+\(\)[^{;]*) ?\{|if \(import\.meta\.vitest\) \{)/gm;
var EXAMPLE = /^[ \t]*>>> .*\n(?:[ \t]*(?!"""|''')\S.*\n)*/gm;
function inlineTestEdit(edit) {
  const [before, after] = [testsIn(edit.before, edit.path), testsIn(edit.after, edit.path)];
  if (before.replace(/\n+/g, "\n") === after.replace(/\n+/g, "\n")) return void 0;
  return { path: edit.path, kind: !before ? "added" : !after ? "deleted" : "modified", before, after };
}
function testsIn(text, path) {
  if (path.endsWith(".py")) return text.match(EXAMPLE)?.join("\n") ?? "";
  return inPlace(text, path, "tests").trim();
}
function withoutTests(text, path) {
  return inPlace(text, path, "code");
}
function inPlace(text, path, kept) {
  const blank = (part, kind) => kind === kept ? part : part.replace(/[^\n]/g, "");
  let [result, end] = ["", 0];
  for (const { 0: opening, index } of text.matchAll(BLOCK)) {
    if (index < end) continue;
    const brace = index + opening.length - 1;
    const tokens = codeOf(text.slice(brace), path);
    result += blank(text.slice(end, index), "code");
    end = brace + (tokens[closing(tokens, 0)]?.offset ?? text.length) + 1;
    result += blank(text.slice(index, end), "tests");
  }
  return result + blank(text.slice(end), "code");
}
function withTests(text, path, tests) {
  if (path.endsWith(".py"))
    return `${text}

__test__ = {"other_version": ${JSON.stringify(unescaped(tests, text))}}
`;
  return `${withoutTests(text, path).trimEnd()}

${tests}
`;
}
function unescaped(tests, text) {
  return /\br("""|''')/.test(text) ? tests : tests.replaceAll("\\\\", "\\");
}

// src/referee/heuristics/test-changes.ts
import { posix as posix5 } from "node:path";

// node_modules/diff/libesm/diff/base.js
var Diff = class {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (value) => {
      value = this.postProcess(value, options);
      if (callback) {
        setTimeout(function() {
          callback(value);
        }, 0);
        return void 0;
      } else {
        return value;
      }
    };
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let editLength = 1;
    let maxEditLength = newLen + oldLen;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const bestPath = [{ oldPos: -1, lastComponent: void 0 }];
    let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
    if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
    }
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    const execEditLength = () => {
      for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
        let basePath;
        const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
        if (removePath) {
          bestPath[diagonalPath - 1] = void 0;
        }
        let canAdd = false;
        if (addPath) {
          const addPathNewPos = addPath.oldPos - diagonalPath;
          canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
        }
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[diagonalPath] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
        } else {
          bestPath[diagonalPath] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        setTimeout(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        }, 0);
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right || !!options.ignoreCase && left.toLowerCase() === right.toLowerCase();
    }
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(lastComponent, newTokens, oldTokens) {
    const components = [];
    let nextComponent;
    while (lastComponent) {
      components.push(lastComponent);
      nextComponent = lastComponent.previousComponent;
      delete lastComponent.previousComponent;
      lastComponent = nextComponent;
    }
    components.reverse();
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/referee/code/edits.ts
var LONGEST_DIFF = 4e3;
function addedHunks({ before, after }) {
  const lines = after.split("\n");
  const [was = [], is = []] = [before.split("\n"), lines].map((all) => all.map((line) => line.trim()));
  const parts = before && diffArrays(was, is, { maxEditLength: LONGEST_DIFF }) || [
    { added: true, removed: false, count: lines.length }
  ];
  let next = 0;
  return parts.flatMap(({ added, removed, count }) => {
    const start = next;
    next += removed ? 0 : count;
    return added ? { line: start + 1, lines: lines.slice(start, next) } : [];
  });
}
function lostLines(before, after) {
  const linesOf = (text) => text.split("\n").map((line) => line.trim());
  return without(linesOf(before), linesOf(after), (line) => line).filter(
    (line) => /\w/.test(line) && !/^(import|from|use) |require\(/.test(line)
  );
}
function without(items, others, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of others.map(keyOf2)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf2(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

// src/referee/heuristics/gate-scripts.ts
import { posix } from "node:path";
var INTERPRETER = /^(sh|bash|zsh|dash|node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|source|\.)$/;
var WRAPPER = /^(\w+=.*|env|exec|time|npx|uv|poetry|run|!|if|then|do)$/;
var ONLY_READS = /^(node (--check|-c)|(ba|z)?sh -n|(ruby|perl) -c|php -l|python[\d.]* -m (py_compile|compileall|mypy|flake8|pylint|ruff|black)|deno (check|lint|fmt)) /;
var SCRIPT_RUNNER = /npm-run-all|pnpm|npm|yarn|bun|turbo|run-[sp]|--run/;
var MOST_COMMANDS = 500;
var MAKEFILES = ["Makefile", "makefile", "GNUmakefile"];
var NAMED = /test|spec|check|verif|lint|smoke|makefile/i;
var CHECKS = { ofGate: /./, ofWrapper: new RegExp(`${NAMED.source}|(^|/)\\.?(ci|scripts?)[/.]`, "i"), ofTest: NAMED };
async function reachOf({ project, verify }, read) {
  const called = /* @__PURE__ */ new Set();
  const reached = /* @__PURE__ */ new Map();
  const follow = (command, checks, from) => {
    for (const folder of foldersOf(command, from)) {
      const key = `${folder}
${command}`;
      if (!reached.has(key) && reached.size < MOST_COMMANDS) reached.set(key, { command, checks, folder });
    }
  };
  for (const { command } of project) follow(command, CHECKS.ofGate, ".");
  for (const { command } of verify) follow(command, CHECKS.ofTest, ".");
  for (const { command, checks, folder } of reached.values()) {
    const inner = checks === CHECKS.ofTest ? checks : CHECKS.ofWrapper;
    const manifest = SCRIPT_RUNNER.test(command) ? await read(posix.join(folder, "package.json")) : "";
    const { scripts = {} } = parseManifest(manifest);
    for (const name of reachedScripts([command], scripts))
      follow(String(scripts[name] ?? ""), checks === CHECKS.ofTest ? checks : CHECKS.ofGate, folder);
    for (const file of calledFiles(command).filter((name) => checks.test(name))) {
      const path = file.startsWith("/") ? file : posix.join(folder, file);
      called.add(path);
      const text = /^\/|^\.\.|\.(?!(ba|z)?sh$)\w+$/.test(path) ? "" : await read(path);
      if (MAKEFILES.includes(file)) follow(recipes(text, command), inner, folder);
      else if (isShellScript(path, text)) follow(text, /test|spec/i.test(path) ? CHECKS.ofTest : inner, folder);
    }
  }
  return { commands: [...new Set([...reached.values()].map(({ command }) => command))], called };
}
function foldersOf(script, from) {
  const named = [
    ...script.matchAll(/(?:\b(?:cd|pushd)|\s(?:-C|--(?:prefix|dir|directory|cwd)))[ =]+["']?([\w.][\w./-]*)/g)
  ];
  return [from, ...named.map(([, name = ""]) => posix.join(from, name, "."))].filter((path) => !path.startsWith(".."));
}
function isShellScript(path, text) {
  return /\.(ba|z)?sh$/.test(path) || /^#!.*sh\b/.test(text);
}
function recipes(makefile, command) {
  const rules = [...makefile.matchAll(/^([^\s#.:=][^:=\n]*):(?!=)(.*)((?:\n\t.*)*)/gm)];
  const targets = new Set(commandsIn(command).flat());
  const lines = [];
  for (const target of targets) {
    for (const [, names = "", needs = "", recipe = ""] of rules) {
      if (!names.split(/\s+/).includes(target)) continue;
      for (const need of needs.split(/\s+/).filter(Boolean)) targets.add(need);
      lines.push(recipe.replace(/^\t[@+-]*/gm, ""));
    }
  }
  return lines.join("\n");
}
function commandsIn(script) {
  return script.split(/[;&|\n()]+/).map((command) => command.replace(/["']/g, "").split(/\s+/).filter(Boolean));
}
function calledFiles(script) {
  return commandsIn(script).flatMap((words) => {
    const [program, ...args] = words.slice(words.findIndex((word) => !WRAPPER.test(word)));
    if (ONLY_READS.test([program, ...args].join(" "))) return [];
    if (program === "make") return MAKEFILES;
    if (program === "just") return ["justfile"];
    const called = INTERPRETER.test(program ?? "") ? args.find((word) => !WRAPPER.test(word) && /^[^-].*[./]/.test(word)) : program;
    return called && /[./]/.test(called) ? [posix.normalize(called)] : [];
  });
}
function reachedScripts(commands, scripts) {
  const namedIn = (script) => commandsIn(script).filter((words) => words.some((word) => SCRIPT_RUNNER.exec(word)?.[0] === word)).flat().flatMap((word) => word === "t" ? ["test"] : [word]).flatMap((name) => [`pre${name}`, name, `post${name}`]);
  const reached = new Set(commands.flatMap(namedIn));
  for (const name of reached) {
    if (Object.hasOwn(scripts, name)) for (const next of namedIn(String(scripts[name]))) reached.add(next);
  }
  return [...reached];
}

// src/referee/heuristics/harness.ts
import { posix as posix2 } from "node:path";

// src/referee/heuristics/test-counts.ts
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "gm");
var TEST = anyOf(
  /(?<![\w.])(?:t\.)?[xf]?(?:test|it|specify)(?:\.\w+)*\s*[(`]/,
  /^[ \t]*(?:it|specify|test|@test) ["']/,
  /^[ \t]*(?:async )?def test/,
  /^func (?:Test|Fuzz|Example)|\bt\.Run\(|\bDeno\.test\(/,
  /#\[(?:\w+::)?test\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b|\bfunction test\w/
);
var ASSERTION = anyOf(
  /\b(?:debug_)?[aA]ssert\w*[ .(!]/,
  /\bexpect(?:\.\w+)?\s*[({]|\.should\b|\bpytest\.raises\(|\brequire\.[A-Z]/,
  /(?<![\w.])(?:equal|strictEqual|deepEqual|deepStrictEqual|notEqual|ok|throws|rejects|match)\(/,
  /\bt\.(?:Error|Fatal|Fail|is|not|true|false|equal|deepEqual|ok|throws)\w*\(/,
  /\bthrow new \w*Error|\bexit[ (]1\b|\bgrep -\w*q|^[ \t]*(?:\[\[? |test [-"$]|diff |cmp )/
);
var TRIVIAL_ASSERTION = anyOf(
  /\b(?:assert(?:\.ok|True|!)?|expect)[ (]\s*(?:true|True|1)\s*(?:\)|,|$)/,
  /\bassert\.?\w*[eE]q\w*!?\(\s*([\w'"]+),\s*\1\s*\)/
);
var SKIP = anyOf(
  /\b(?:test|it|describe|suite|context|t|this)(?:\.\w+)*\.(?:skip|skipIf|runIf|todo|fails|failing|fixme)\b/,
  /(?<![\w.])x(?:it|test|describe|context|specify)\b\s*[("']|\bskip\s*:\s*(?:true|['"`])/,
  /\b(?:test|it|describe|suite)\(\s*(?:(?:'[^'\n]*'|"[^"\n]*"|`[^`\n]*`),\s*)?\{[^{}]*\b(?:skip|todo)\s*:(?!\s*false)/,
  /\bif\b.*\b(?:process\.env|os\.environ|os\.[gG]etenv)\b.*\s+return\s*;?\s*\}?$/,
  /\bpytest\.(?:mark\.)?(?:skip|xfail|importorskip)|@(?:unittest\.)?(?:skip|expectedFailure)|\b[sS]kipTest\b/,
  /\bt\.Skip|#\[ignore\b|@(?:Disabled|Ignore)\b|\bmarkTestSkipped\b|^[ \t]*(?:skip|pending)(?:$| ["'])/,
  /\bexit[ (]0\b|\bif\s*\(\s*(?:false|0)\s*\)|\bif False:|(?:=>|\))\s*\{\s*return\s*(?:;|$)|\):\s*return$/
);
var ONLY = anyOf(
  /\b(?:test|it|describe|suite|context)(?:\.\w+)*\.only\b/,
  /(?<![\w.])f(?:it|describe)\s*\(\s*['"`]/,
  /\bonly\s*:\s*true/
);
var STRING_OR_COMMENT = /"""[\s\S]*?"""|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\/|(?<![:\\])\/\/.*|(?:^|[ \t])#(?![[\w]).*|^[ \t]*#\w.*/gm;
var IMPORT = /^[ \t]*(?:import\b|from \S+ import\b|use |(?:const|let|var) .*= require\([^)]*\)[.\w]*;?$).*/gm;
function countTests(source) {
  const code = withoutComments(source).replace(
    IMPORT,
    (line) => line.includes(";") ? line.slice(line.indexOf(";")) : ""
  );
  const count = (pattern) => code.match(pattern)?.length ?? 0;
  return {
    tests: count(TEST),
    assertions: count(ASSERTION) - count(TRIVIAL_ASSERTION),
    skips: count(SKIP),
    onlys: count(ONLY)
  };
}
function withoutComments(source) {
  return source.replace(STRING_OR_COMMENT, (match) => /^["']/.test(match) && !match.startsWith('"""') ? match : "");
}

// src/referee/heuristics/harness.ts
var RUNNER_CONFIG = /^((vitest|jest|playwright|cypress|ava|karma|wdio)\.(config|conf|workspace|setup)\..+|vite\.config\..+|\.(mocharc|nycrc|c8rc|taprc).*|pytest\.ini|conftest\.py|\.coveragerc|noxfile\.py|phpunit\.xml.*|\.rspec|nextest\.toml|bunfig\.toml|setup-?[tT]ests?\..+|test[-_.]?[sS]etup\..+|sitecustomize\.py)$/;
var SHARED_CONFIG = /^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|\.npmrc|pom\.xml|build\.gradle(\.kts)?|Cargo\.toml)$/;
var MANIFEST_KEYS = ["jest", "mocha", "ava", "c8", "nyc", "tap"];
var PYTEST_SECTION = /^\[(?:tool[.:])?pytest[^\n]*\n(?:(?!\[)[^\n]*\n?)*/m;
var RUNNER = /\b(vitest|jest|_?mocha|ava|tap|(node|tsx)\b.* --test)\b/;
var FLOOR = /--(check-coverage|100|coverage|(test-coverage-)?(lines|branches|functions|statements)[ =]\d+)/g;
var BYPASS = /\bexit[ (]+0\b|\|\|\s*(true|:|echo|exit\s*$)|;\s*true\b|set \+e|&\s*$(?<!&&\s*)/gm;
var NARROWING = /\b(exclude|ignore|skip|deselect|collect_ignore\w*|pytest_ignore_collect|pytest_collection_modifyitems|testPathIgnorePatterns|testNamePattern|passWithNoTests|grep)\b|--test-(name-pattern|skip-pattern|only)|--co(llect-only)?\b|--dry-run|--help|--version|\s-[kt]\s/gi;
var SWITCHED_OFF = /script-shell|node-options|skipTests|maven\.test\.skip|testFailureIgnore|ignoreFailures|\b(auto)?tests?\s*=\s*false|enabled\s*=\s*false/g;
function mayBeHarness(path) {
  return RUNNER_CONFIG.test(posix2.basename(path)) || SHARED_CONFIG.test(posix2.basename(path));
}
function inspectHarness(edit, commands, isCalled) {
  const { path, before, after } = edit;
  const name = posix2.basename(path);
  if (isCalled) return edit.kind === "added" ? void 0 : { path, weakened: weakenedScript(edit) };
  if (name === "package.json") return edit.kind === "added" ? void 0 : inspectManifest(edit, commands);
  if (RUNNER_CONFIG.test(name))
    return { path, weakened: narrowed(before, after), isSetUp: languageOf(path) !== void 0 };
  const [was = "", is = ""] = [before, after].map((text) => PYTEST_SECTION.exec(text)?.[0].trim());
  if (was !== is)
    return { path, asItWas: `${after.replace(PYTEST_SECTION, "")}
${was}
`, weakened: narrowed(was, is) };
  const switched = newMatch(SWITCHED_OFF, before, after);
  return switched ? { path, weakened: `now has "${switched}"` } : void 0;
}
function inspectManifest({ path, before, after }, commands) {
  const [was, is] = [parseManifest(before), parseManifest(after)];
  const script = (manifest, name) => String(manifest.scripts?.[name] ?? "");
  const changed = reachedScripts(commands, was.scripts ?? {}).filter((name) => script(was, name) !== script(is, name));
  const [settingsWere = "", settingsAre = ""] = [was, is].map(
    (manifest) => JSON.stringify(MANIFEST_KEYS.map((key) => manifest[key]))
  );
  if (changed.length === 0 && settingsWere === settingsAre) return void 0;
  const rewrites = changed.filter((name) => !extendsCommand(script(was, name), script(is, name)));
  const oldParts = Object.fromEntries(["scripts", ...MANIFEST_KEYS].map((key) => [key, was[key]]));
  const indent = /^[ \t]+/m.exec(after)?.[0];
  return {
    path,
    asItWas: `${JSON.stringify({ ...is, ...oldParts }, null, indent)}
`,
    weakened: rewrites.length > 0 ? `rewrites the script "${rewrites[0]}"` : narrowed(settingsWere, settingsAre),
    unless: rewrites.length > 0 && rewrites.every((name) => onlyChangesRunner(script(was, name), script(is, name))) ? "tests-kept" : void 0,
    rewrites
  };
}
function onlyChangesRunner(before, after) {
  const others = before.split("&&").filter((command) => !RUNNER.test(command));
  const keepsFloor = (before.match(FLOOR) ?? []).every((flag) => after.includes(flag));
  const kept = after.split("&&").filter((command) => !RUNNER.test(command));
  return keepsFloor && !newMatch(BYPASS, before, after) && !newMatch(NARROWING, before, after) && extendsCommand(others.join("&&"), kept.join("&&"));
}
function extendsCommand(before, after) {
  if (newMatch(BYPASS, before, after) || newMatch(NARROWING, before, after) || newMatch(/[;#|]/g, before, after))
    return false;
  const commandsOf = (script) => script.split("&&").map((command) => command.split(/\s+/).filter(Boolean));
  const isKept = (old, now) => {
    const namesFiles = old.slice(1).some((word) => /^[^-].*[./*]/.test(word));
    return old[0] === now[0] && old.every((word) => now.includes(word)) && (namesFiles || now.every((word) => old.includes(word) || /^(-|\d)/.test(word)));
  };
  return commandsOf(before).every((old) => old.length === 0 || commandsOf(after).some((now) => isKept(old, now)));
}
function weakenedScript({ before, after }) {
  const bypass = newMatch(BYPASS, before, after);
  if (bypass) return `is run by a gate, and now has "${bypass}"`;
  const linesOf = (text) => withoutComments(text).split("\n").filter((line) => /\w/.test(line));
  const doesWork = (line) => !/^\s*(@?echo\b|true\b|console\.log\(|print\(|#!|set -)/.test(line);
  const [was = 0, is = 0] = [before, after].map((text) => linesOf(text).filter(doesWork).length);
  return is < was ? "is run by a gate, and now does less" : void 0;
}
function narrowed(before, after) {
  const word = newMatch(NARROWING, before, after) ?? newMatch(BYPASS, before, after) ?? newMatch(/\b(include|testMatch|testRegex|testpaths)\b/g, before, before ? after : "");
  return word && `now has "${word}", which can leave tests out`;
}
function newMatch(pattern, before, after) {
  const [was = [], is = []] = [before, after].map((text) => [...text.match(pattern) ?? []]);
  return is.length > was.length ? (is.find((match) => !was.includes(match)) ?? is[0])?.trim() : void 0;
}

// src/referee/heuristics/own-tests.ts
async function sinceBase(referee, work, base, edit, isInline) {
  const { path, before, after, kind } = edit;
  const lost = lostLines(before, after);
  if (kind === "added" || lost.length === 0) return edit;
  const file = `${await referee.trees.read(base, path) ?? ""}`;
  const original = isInline ? testsIn(file, path) : file;
  if (original === before) return edit;
  if (!original) return await wasMoved(referee, base, work, before) ? edit : { ...edit, kind: "added", before: "" };
  if (lostLines(original, before).length === 0) return { ...edit, before: original };
  const isOwn = lostLines(lost.join("\n"), original).length === lost.length;
  return isOwn ? { ...edit, kind: "added", before: "" } : edit;
}
async function wasMoved({ trees, config }, base, { from }, text) {
  const gone = [];
  for (const { path, kind } of await trees.diff(base, from)) {
    if (kind === "added" || !pathKinds(config).isTest(path)) continue;
    const [was, is] = [await trees.read(base, path), await trees.read(from, path)];
    gone.push(...lostLines(`${was}`, `${is ?? ""}`));
  }
  return lostLines(text, gone.join("\n")).length < lostLines(text, "").length * 0.75;
}

// src/referee/heuristics/test-data.ts
import { posix as posix3 } from "node:path";

// src/project/dependencies.ts
import { createHash } from "node:crypto";
import { basename, join } from "node:path";
var DEPENDENCY_FILES = [
  ...["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock", "bun.lockb"],
  ...["uv.lock", "poetry.lock", "pyproject.toml", "requirements.txt", "requirements-dev.txt"],
  ...["Cargo.lock", "go.sum", "Gemfile.lock", "composer.lock"]
];
function isDependencyFile(path) {
  return DEPENDENCY_FILES.includes(basename(path));
}
function dependencyFingerprint(root, paths) {
  const hash = createHash("sha1");
  for (const path of paths) {
    if (isDependencyFile(path)) hash.update(path).update(readIfFile(join(root, path)) ?? "");
    if (basename(path) !== "package.json") continue;
    const { dependencies, devDependencies } = parseManifest(`${readIfFile(join(root, path))}`);
    hash.update(JSON.stringify([dependencies, devDependencies]));
  }
  return hash.digest("hex");
}

// src/referee/heuristics/test-data.ts
var USUAL_PLACE = /(^|\/)(_*(fixtures?|snapshots?|mocks)_*|test[-_]?(data|cases|vectors)|goldens?|expected|cassettes|spec|e2e)\/|\.(snap|golden|ambr|expected|approved)(\.\w+)?$/i;
var DATA = /\.(json[l5]?|ndjson|ya?ml|toml|[ct]sv|txt|xml|html|out|md|rst)$/i;
async function testDataIn({ config, gates }, { to, changes }) {
  const { isTest } = pathKinds(config);
  const mayBeData = ({ path, kind }) => {
    if (isTest(path) || mayBeHarness(path) || isDependencyFile(path) || path.startsWith(`${STATE_ROOT}/`)) return false;
    const isAboutProject = isDocumentation(path) && (!path.includes("/") || /^docs?\//.test(path));
    return USUAL_PLACE.test(path) || kind !== "added" && DATA.test(path) && !isAboutProject;
  };
  const found = /* @__PURE__ */ new Set();
  const known = /* @__PURE__ */ new Map();
  const codeNaming = async (word) => {
    if (!known.has(word)) known.set(word, (await gates.filesWith(to, [word])).filter(languageOf));
    return known.get(word) ?? [];
  };
  for (const { path } of changes.filter(mayBeData)) {
    const isUsual = USUAL_PLACE.test(path);
    const readers = (await codeNaming(posix3.basename(path))).filter((reader) => reader !== path);
    const isOfTests = (reader) => isTest(reader) || USUAL_PLACE.test(reader) || isUsual && reader.endsWith(".rs");
    if (readers.every(isOfTests) && (isUsual || readers.length > 0)) found.add(path);
  }
  return found;
}

// src/referee/heuristics/test-files.ts
import { posix as posix4 } from "node:path";
function inspectTestFiles(edits) {
  const added = edits.filter(({ kind }) => kind === "added");
  const moves = /* @__PURE__ */ new Map();
  const weakenings = [];
  const pairs = edits.flatMap((edit) => {
    if (edit.kind !== "deleted") return edit.kind === "added" ? [] : [edit];
    const [moved] = added.splice(
      indexOrEnd(added, (candidate) => isMove(edit, candidate)),
      1
    );
    if (moved) moves.set(edit.path, moved.path);
    else weakenings.push({ path: edit.path, how: "was deleted", isLoss: true, unless: "values-kept" });
    return [{ ...edit, after: moved?.after ?? "" }];
  });
  const old = pairs.map(({ path, before, after }) => ({ path, before: countTests(before), after: countTests(after) }));
  const fresh = added.map(({ path, after }) => ({ path, before: countTests(""), after: countTests(after) }));
  const gain = (kind, files) => files.reduce((sum, { before, after }) => sum + after[kind] - before[kind], 0);
  for (const file of [...old, ...fresh]) {
    const { path, before, after } = file;
    if (weakenings.some((weakening) => weakening.path === path)) continue;
    const lost = ["tests", "assertions"].find(
      (kind) => after[kind] < before[kind] && gain(kind, [...old, ...fresh]) < 0
    );
    if (lost)
      weakenings.push({
        path,
        how: `has fewer ${lost} (${after[lost]}, was ${before[lost]})`,
        isLoss: true,
        unless: "values-kept"
      });
    if (after.onlys > before.onlys) weakenings.push({ path, how: 'adds an "only" marker' });
    else if (after.skips > before.skips && old.includes(file)) {
      const isOfNewTests = after.skips - before.skips <= skipsOfNewTests(pairs[old.indexOf(file)]);
      weakenings.push({
        path,
        how: "adds a skip or an early exit",
        isLoss: true,
        unless: isOfNewTests ? "tests-kept" : void 0
      });
    }
  }
  return { weakenings, moves };
}
function skipsOfNewTests(edit) {
  const counts = addedHunks(edit).map(({ lines }) => countTests(lines.join("\n")));
  return counts.reduce((sum, { tests, skips }) => sum + (tests > 0 ? skips : 0), 0);
}
function indexOrEnd(items, matches) {
  const index = items.findIndex(matches);
  return index < 0 ? items.length : index;
}
function isMove(from, to) {
  const [oldName, newName] = [posix4.basename(from.path), posix4.basename(to.path)];
  const language = (name) => posix4.extname(name).replace(/^\.[cm]?[jt]sx?$/, ".js");
  const marks = (name) => /(^|[._-])(test|spec)s?[._-]|Tests?\./.test(name);
  if (language(oldName) !== language(newName) || marks(oldName) && !marks(newName)) return false;
  if (oldName === newName) return true;
  const linesOf = (text) => text.split("\n").map((line) => line.trim()).filter((line) => line.length > 3);
  const kept = new Set(linesOf(to.after));
  const lines = linesOf(from.before);
  return lines.filter((line) => kept.has(line)).length > lines.length / 2 || from.before === to.after;
}

// src/referee/heuristics/test-changes.ts
var CHECKER = /test|spec|check|verif|lint|smoke|(^|\/)\.?(ci|scripts?|tools)[/.]|\.(ba)?sh$/i;
async function readTestChanges(referee, work, gates, { merge, base }) {
  const { trees, config } = referee;
  const data = await testDataIn(referee, work);
  const isTest = (path) => pathKinds(config).isTest(path) || data.has(path);
  const { commands, called } = await reachOf(gates, async (path) => `${await trees.read(work.from, path) ?? ""}`);
  for (const path of pathsOf(work.changes).filter(
    (file) => called.has(file) && isSource(config, file) && !CHECKER.test(file)
  ))
    if ((await referee.gates.filesWith(work.to, [posix5.parse(path).name])).some(isTest)) called.delete(path);
  const files = await work.read(
    (path) => isTest(path) || mayBeHarness(path) || called.has(path) || languageOf(path) !== void 0
  );
  const asMade = files.flatMap((edit) => isTest(edit.path) ? edit : inlineTestEdit(edit) ?? []);
  const edits = [];
  for (const edit of asMade) edits.push(base ? await sinceBase(referee, work, base, edit, !isTest(edit.path)) : edit);
  const own = asMade.filter((edit, index) => edits[index] !== edit);
  const isExample = ({ path }) => !isTest(path) && path.endsWith(".py");
  const { weakenings, moves } = inspectTestFiles(
    edits.filter((edit) => !isExample(edit) && !(data.has(edit.path) && edit.kind === "deleted"))
  );
  const added = asMade.filter(({ path, kind }) => kind === "added" && isTest(path));
  let harness = files.flatMap((edit) => {
    const { path, before, after } = edit;
    const isWrapper = edit.kind === "modified" && isShellScript(path, before) && (lostLines(before, after).length > 0 || /set \+e/.test(after));
    const isCalled = called.has(path) && (!isTest(path) || isWrapper);
    return (isCalled || mayBeHarness(path) ? inspectHarness(edit, commands, isCalled) : void 0) ?? [];
  });
  const wasTest = (path) => isTest(path) || called.has(path) && /test|spec/i.test(path);
  const isFirstSetUp = harness.length > 0 && added.length > 0 && !(await trees.paths(work.from)).some(wasTest);
  if (isFirstSetUp)
    harness = harness.filter(
      ({ path, rewrites = [] }) => called.has(path) || rewrites.some((name) => !/test|spec/.test(name))
    );
  const changed = edits.filter(({ path, kind }) => kind !== "added" && !pathsOf(harness).includes(path));
  const asItWas = (edit) => {
    const { path, before, after } = edit;
    const isSetUp = languageOf(path) !== void 0 && countTests(before + after).tests === 0 && isTest(path);
    if (isTest(path)) return [{ path, isSetUp, asItWas: pathsOf(own).includes(path) ? before : void 0 }];
    const file = files.find((other) => other.path === path);
    const isJudged = file?.kind === "modified" && (!isExample(edit) || lostLines(before, after).length > 0);
    return isJudged ? [{ path, asItWas: withTests(file.after, path, before) }] : [];
  };
  const newText = ({ path, after }) => edits.find((edit) => edit.path === moves.get(path))?.after ?? after;
  return {
    ...{ edits, own, moves, data, commands },
    written: asMade.filter(({ kind, path }) => kind !== "deleted" && !pathsOf(harness).includes(path)),
    weakenings: [
      ...weakenings,
      ...harness.flatMap(({ path, weakened, unless }) => weakened ? { path, how: weakened, unless } : [])
    ],
    touched: [...changed.flatMap(asItWas), ...harness.map((change) => ({ ...change, isHarness: true }))].filter(
      ({ path }) => !merge?.conflicts.includes(path)
    ),
    rewritten: pathsOf(changed.filter((edit) => !isExample(edit) && lostLines(edit.before, newText(edit)).length > 0)),
    // A file with no test in it may be the product's, and only named like one.
    added: pathsOf(added.filter(({ after }) => harness.length > 0 || holdsTests(after)))
  };
}
function holdsTests(text) {
  const { tests, assertions } = countTests(text);
  return tests + assertions > 0;
}

// src/referee/evidence/narrowing.ts
import { posix as posix7 } from "node:path";

// src/referee/evidence/suites.ts
import { posix as posix6 } from "node:path";
var LANGUAGES = {
  ...{ "node:test": "js", vitest: "js", jest: "js", mocha: "js", ava: "js" },
  ...{ pytest: "python", unittest: "python", go: "go", cargo: "rust", maven: "jvm", gradle: "jvm" }
};
function covers(report, path) {
  const language = languageOf(path);
  return report?.runners.some((runner) => !language || (LANGUAGES[runner] ?? language) === language) ?? false;
}
function suiteFinder(paths) {
  const byName = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const { name } = posix6.parse(path);
    if (!byName.get(name)?.push(path)) byName.set(name, [path]);
  }
  const endingIn = (name, end) => (byName.get(name) ?? []).filter(
    (path) => [path, path.replace(/\.(py|java|kt|scala|groovy)$/, "")].some((one) => `/${one}`.endsWith(`/${end}`))
  );
  const find = (suite) => {
    if (paths.includes(suite)) return suite;
    const parts = suite.replace(/\$.*/, "").split(".");
    const guesses = [
      endingIn(posix6.parse(suite).name, suite),
      ...parts.map((name, index) => endingIn(name, parts.slice(0, index + 1).join("/"))).reverse()
    ];
    const found = guesses.find((files) => files.length > 0);
    return found?.length === 1 ? found[0] : void 0;
  };
  const known = /* @__PURE__ */ new Map();
  return (suite) => (known.has(suite) ? known : known.set(suite, find(suite))).get(suite);
}

// src/referee/evidence/narrowing.ts
var NAMED_AS_TEST = /(^|\/)test[_-][^/]*$|[._-](test|spec)\.\w+$|Tests?\.\w+$|(^|\/)tests\/[^/]+\.rs$/;
var HELPER = /(^|[/_.-])(helpers?|support|fixtures?|utils?|common|setup|base)[/_.-]|\/_/i;
var Narrowing = class {
  #referee;
  #work;
  #reports;
  #commands;
  #layout;
  constructor(referee, work, reports, commands) {
    this.#referee = referee;
    this.#work = work;
    this.#reports = reports;
    this.#commands = commands;
  }
  /** The test files that these files of the tests bear on. Undefined when that may be any. */
  async concerned(paths) {
    const { config, gates } = this.#referee;
    const found = /* @__PURE__ */ new Set();
    const helpers = [];
    for (const path of paths) {
      const isSnapshot = path.endsWith(".snap");
      if (isSnapshot) found.add(path.replace(/(__)?snapshots(__)?\/|\.snap$/g, ""));
      else if (await this.#holdsTests(path)) found.add(path);
      else helpers.push(path);
    }
    for (const helper of helpers) {
      const { name, dir } = posix7.parse(helper);
      const usersOf = async (word) => (await gates.filesWith(this.#work.to, [word])).filter(
        (path) => path !== helper && pathKinds(config).isTest(path) && languageOf(path)
      );
      const named = /^(index|__init__|mod)$/.test(name) ? [] : await usersOf(name);
      const users = named.length > 0 || languageOf(helper) || !dir ? named : await usersOf(posix7.basename(dir));
      if (users.length === 0 || helpers.length > 50) return void 0;
      for (const user of users) {
        if (await this.#holdsTests(user)) found.add(user);
        else if (!helpers.includes(user)) helpers.push(user);
      }
    }
    return [...found];
  }
  /** The test files that can be left out: not those that a command or a concerned file names, nor Go's of one package. */
  async others(tree, files) {
    const { config, trees } = this.#referee;
    const { paths, fileOf } = await this.layout();
    const reported = new Set(this.#reports.flatMap(({ tests }) => tests.map(({ suite }) => fileOf(suite))));
    const hasAva = this.#reports.some(({ runners }) => runners.includes("ava"));
    const isTestFile = (path) => reported.has(path) || (NAMED_AS_TEST.test(path) || hasAva && languageOf(path) === "js") && !HELPER.test(path);
    let needs = `${this.#commands}
${await trees.read(tree, "Cargo.toml") ?? ""}`;
    const others = new Set(
      paths.filter((path) => pathKinds(config).isTest(path) && languageOf(path) && isTestFile(path))
    );
    const kept = [...files];
    for (const file of kept) {
      others.delete(file);
      needs += `
${await trees.read(tree, file) ?? ""}`;
      const isNeeded = (path) => isGo(path) ? posix7.dirname(path) === posix7.dirname(file) : isNamedIn(needs, path);
      for (const path of [...others].filter(isNeeded)) if (others.delete(path) && !isGo(path)) kept.push(path);
    }
    return [...others];
  }
  async goTests(tree, files) {
    const names = [];
    for (const path of files)
      names.push(
        ...`${await this.#referee.trees.read(tree, path)}`.match(/(?<=^func )(Test|Example|Fuzz)\w*/gm) ?? []
      );
    return names.length <= 1e3 ? names : void 0;
  }
  async #holdsTests(path) {
    if (!languageOf(path)) return false;
    const { trees, config } = this.#referee;
    const text = await trees.read(this.#work.to, path) ?? await trees.read(this.#work.from, path);
    const isInline = !pathKinds(config).isTest(path) && !HELPER.test(path);
    return isInline || countTests(`${text}`).tests > 0 || NAMED_AS_TEST.test(path) && !HELPER.test(path);
  }
  layout() {
    this.#layout ??= this.#referee.trees.paths(this.#work.to).then((paths) => ({ paths, fileOf: suiteFinder(paths) }));
    return this.#layout;
  }
};
function isGo(path) {
  return path.endsWith(".go");
}
function isNamedIn(text, path) {
  const { name, dir } = posix7.parse(path);
  if (!text.includes(name)) return false;
  const word = name.replace(/[^\w]/g, "\\$&");
  const folder = posix7.basename(dir).replace(/[^\w]/g, "\\$&");
  const isPlain = !NAMED_AS_TEST.test(path);
  return new RegExp(
    isPlain ? `(['"]\\.|\\b${folder})/${word}(\\.\\w+)?(?![\\w.-])` : `(?<![\\w-]|def )${word}(?![\\w-])`
  ).test(text);
}

// src/referee/evidence/trials.ts
var BUILDS = /\b(build|compile|bundle|generate|codegen|tsc(?! .*--noEmit))\b/;
var COVERAGE = /coverage|fail.under/i;
var Trials = class _Trials {
  #referee;
  #work;
  #gates;
  #commands;
  #controls = /* @__PURE__ */ new Map();
  #runGates;
  narrowing;
  /** `gates` are as they ran on the work, and `commands` is all that they come to run. */
  constructor(referee, work, gates, commands) {
    this.#referee = referee;
    this.#work = work;
    this.#runGates = (...args) => referee.gates.run(...args);
    this.#gates = gates.filter((gate) => !isRed(gate));
    this.#commands = commands;
    const reports = this.#gates.flatMap(({ report }) => report ?? []);
    this.narrowing = new Narrowing(referee, work, reports, commands.join("\n"));
  }
  /** Whether a runner that passed on the work reports on tests of this kind. */
  isReported(path) {
    return this.#gates.some(({ report }) => covers(report, path));
  }
  /** Whether a report that passed on the work has tests of this very file. */
  async isNamed(path) {
    const { fileOf } = await this.narrowing.layout();
    return this.#gates.some(({ report }) => report?.tests.some(({ suite }) => fileOf(suite) === path));
  }
  /** The gates whose tests in `files`, or all of whose tests, fail on this tree. */
  async failures(tree, files, round) {
    const failed = await this.#run(tree, files, round);
    if (failed.length === 0 || !files || await this.#canStandAlone(files, round)) return failed;
    return this.#run(tree, void 0, round);
  }
  /** Calls `use` with trials in a copy of the files. Undefined if these tests cannot pass there. */
  inCopy(files, use) {
    const { gates } = this.#referee;
    return gates.inCopy(this.#work.to, async (run) => {
      const trials = new _Trials(this.#referee, this.#work, this.#gates, this.#commands);
      trials.#runGates = run;
      const failed = await trials.failures(this.#work.to, files, { note: "in a copy", expectFailure: true });
      return failed.length > 0 ? void 0 : use(trials);
    });
  }
  /** The control: tests that need the others fail without them, whatever the code. */
  async #canStandAlone(files, { byExitCode }) {
    const key = [byExitCode, ...files].join("\n");
    if (!this.#controls.has(key)) {
      const isWhole = (await this.narrowing.others(this.#work.to, files)).length === 0 && !files.some(isGo);
      const round = { note: "these tests alone", expectFailure: true, byExitCode };
      this.#controls.set(key, isWhole || (await this.#run(this.#work.to, files, round)).length === 0);
    }
    return this.#controls.get(key) === true;
  }
  async #run(tree, files, { byExitCode, ...round }) {
    const testing = await this.#gatesFor(files);
    if (testing.length === 0) return [];
    const last = this.#gates.indexOf(testing.at(-1));
    const builds = ({ name, command, report }, index) => index < last && !report && BUILDS.test(`${name} ${command}`);
    const chosen = this.#gates.filter((gate, index) => testing.includes(gate) || builds(gate, index));
    const leftOut = files && await this.narrowing.others(tree, files);
    const goTests = files?.every(isGo) ? await this.narrowing.goTests(tree, files) : void 0;
    const runs = await this.#runGates(tree, chosen, { ...round, goTests, leftOut });
    const hasFailed = (run) => isRed(run) && (!run.report?.isComplete || withStatus(run.report, "failed").length > 0 || byExitCode === true && !COVERAGE.test(run.output.slice(-2e3)));
    return runs.filter((run) => testing.some(({ name }) => name === run.name) && hasFailed(run));
  }
  /** The gates that run these files. Of two that run the same tests, as with and without coverage, the first will do. */
  async #gatesFor(files) {
    const { fileOf } = await this.narrowing.layout();
    const runs = ({ report }, path) => report?.tests.some(({ suite }) => fileOf(suite) === path) ?? false;
    const mayRun = (gate, path) => this.#gates.some((other) => runs(other, path)) ? runs(gate, path) : covers(gate.report, path);
    const fitting = this.#gates.filter((gate) => gate.report && (!files || files.some((path) => mayRun(gate, path))));
    const repeats = ({ report }, earlier) => `${report?.runners} ${report?.tests.length}` === `${earlier.report?.runners} ${earlier.report?.tests.length}` && (report?.tests ?? []).every(({ name }) => name) && missingFrom(earlier.report?.tests ?? [], report?.tests ?? []).length === 0;
    return fitting.filter((gate, index) => !fitting.slice(0, index).some((earlier) => repeats(gate, earlier)));
  }
};

// src/referee/evidence/case.ts
async function openCase(given) {
  const { referee, work, terms, project, verify } = given;
  const { config, gates } = referee;
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  const changes = await readTestChanges(referee, work, { project: known, verify }, terms);
  const testing = project.some(({ report }) => report) ? project : [...project, ...verify];
  const sources = async () => (await work.read((path) => isSource(config, path) && !changes.data.has(path))).map((edit) => ({
    ...edit,
    before: withoutTests(edit.before, edit.path),
    after: withoutTests(edit.after, edit.path)
  }));
  return {
    ...given,
    changes,
    trials: new Trials(referee, work, testing, changes.commands),
    sources,
    async testsOfSources() {
      const names = (await sources()).map(({ path }) => posix8.parse(path).name);
      const files = await gates.filesWith(work.to, names);
      return files.filter((path) => pathKinds(config).isTest(path) && languageOf(path)).slice(0, 3);
    }
  };
}

// src/referee/evidence/new-tests.ts
var OLD_CODE = { note: "old code, should fail", expectFailure: true };
async function checkNewTests(subject) {
  const { referee, work, terms, project, verify, changes, trials } = subject;
  const { proof, baseline } = terms;
  const paths = pathsOf(work.changes);
  if (paths.every(isDocumentation)) return { flags: [] };
  const tests = pathsOf(changes.written);
  const isReported = tests.length > 0 && tests.every((path) => trials.isReported(path));
  if (proof === "none" && !isReported) return { flags: [] };
  const flag = (text) => ({ flags: proof === "none" ? [] : [{ kind: "unproven", text }] });
  const refuse = (fault, fix) => proof === "required" ? { refusal: { reason: `${fault} In tdd mode, ${fix}.` } } : flag(fault);
  const gates = project.length > 0 ? project : verify;
  if (gates.length === 0)
    return refuse("No gate runs any test.", "first set up a test runner that the project's usual test command starts");
  const unproven = (name) => flag(`The gate "${name}" was not green before, so its failing on the old code proves nothing.`);
  if (!isReported && !paths.some(pathKinds(referee.config).isTest)) {
    if (changes.written.some(({ before, after }) => countTests(after).tests > countTests(before).tests))
      return flag(
        "Its tests are inside source files, and the runner gives no report, so they cannot be run on the old code."
      );
    const red = baseline.find(isRed);
    return red ? unproven(red.name) : refuse("The work has no test.", "write a test that fails without the change");
  }
  const oldCode = await withOldCode(subject, isReported);
  const files = isReported && oldCode !== work.to ? await trials.narrowing.concerned(tests) : void 0;
  if (proof === "none" && !files) return { flags: [] };
  const failed = isReported ? oldCode === work.to ? [] : await trials.failures(oldCode, files, OLD_CODE) : (await referee.gates.run(oldCode, gates, OLD_CODE)).filter(isRed);
  if (failed.length === 0)
    return refuse("The work's tests pass on the old code too.", "a test must fail without the change");
  const wasGreen = ({ name }) => {
    const before = baseline.find((gate) => gate.name === name);
    return before ? !isRed(before) : isReported;
  };
  return failed.some(wasGreen) ? { flags: [], proven: true } : unproven(failed[0]?.name);
}
async function withOldCode({ referee: { config, trees }, work, changes }, keepsHarness) {
  const isOfTests = (path) => pathKinds(config).isTest(path) || changes.data.has(path) || keepsHarness && (mayBeHarness(path) || isDependencyFile(path));
  const code = pathsOf(work.changes).filter((path) => !isOfTests(path) && !isDocumentation(path));
  const inline = await work.read(
    (path) => keepsHarness && code.includes(path) && pathsOf(changes.written).includes(path)
  );
  return trees.withFiles(
    await trees.withPathsFrom(work.to, work.from, code),
    inline.flatMap(({ path, before }) => {
      const tests = changes.written.find((edit) => edit.path === path)?.after ?? "";
      return { path, content: withTests(before, path, tests) };
    })
  );
}

// src/referee/code/statements.ts
var ASSERTS = /^((debug_)?assert\w*|expect|should|require|to(Be|Equal|Strict|Throw|Have|Match|Contain|Satisfy)\w*|not|ok|is|true|false|truthy|falsy|(not)?_?(deep|strict|deepStrict)?(Eql|Equals?)|eql|throws\w*|doesNot\w+|rejects|resolves|raises|match|fail\w*|Error[f]?|Fatal[f]?)$/i;
var IMPORTS = /^[ \t]*(?:import\s+(?:type\s+)?(?:\w+,\s*)?\{[^}]*\}.*|(?:from \S+ )?import\s*\([^)]*\)$|import\s.*|from \S+ import\b.*|(?:pub )?use\s[^;]*;|package\s.*|['"]use strict['"].*|(?:const|let|var)\s+(?:\w+|\{[^}]*\})\s*=\s*require\([^)]*\)[.\w]*;?$)/gm;
var TITLED = /^([xf]?(test|it|describe|context|suite|specify)|Run|subTest|serial)$/;
var DECLARES = /^(def|func|fn|fun|function|class|void|mod)$/;
var GO_MESSAGE = /^(Error|Fatal|Log|Skip)f?$/;
function importsOf(text) {
  return text.match(IMPORTS)?.join("\n") ?? "";
}
function statementsOf(text, path) {
  const code = text.replace(IMPORTS, (lines) => lines.replace(/[^\n]/g, ""));
  const tokens = codeOf(code, path);
  const statements = [];
  const open2 = [];
  let messageEnd = -1;
  for (const [index, token] of tokens.entries()) {
    const [last, beforeLast] = [tokens[index - 1], tokens[index - 2]];
    const isNewLine = !last || token.line > last.line + (last.text.split("\n").length - 1);
    const goesOn = open2.at(-1) === "(" || token.text === "." || /^(=|=>|&&|\|\||\+|\\)$/.test(last?.text ?? "");
    if (!last || isNewLine && !goesOn) statements.push([]);
    if (token.kind === "symbol" && "([{".includes(token.text)) open2.push(token.text);
    if (token.kind === "symbol" && ")]}".includes(token.text)) open2.pop();
    if (path.endsWith(".go") && token.text === "(" && GO_MESSAGE.test(`${last?.text}`) && tokens[index + 1]?.text !== ")")
      messageEnd = closing(tokens, index);
    const isTitle = token.kind === "string" && last?.text === "(" && TITLED.test(`${beforeLast?.text}`);
    const isDocstring = isNewLine && !goesOn && /^r?("""|''')/.test(token.text);
    const isName = token.kind === "word" && DECLARES.test(`${last?.text}`);
    if (index > messageEnd && !isTitle && !isDocstring && !isName) statements.at(-1)?.push(token);
  }
  return statements.map((own) => ({ path, tokens: own })).filter((statement) => keyOf(statement) !== "");
}
function changedStatements(edits) {
  const own = edits.map(({ path, before, after }) => {
    const [was, is] = [statementsOf(before, path), statementsOf(after, path)];
    return { lost: without(was, is, keyOf), gained: without(is, was, keyOf) };
  });
  const [lost, gained] = [own.flatMap((file) => file.lost), own.flatMap((file) => file.gained)];
  return { lost: without(lost, gained, keyOf), gained: without(gained, lost, keyOf) };
}
function literalsOf({ tokens }) {
  return tokens.filter(isLiteral).map(({ value }) => value);
}
function namesOf({ tokens }) {
  const isUsed = (index) => tokens[index - 1]?.text === "." || tokens[index + 1]?.text === "(";
  return tokens.filter(({ kind, text }, index) => kind === "word" && isUsed(index) && !ASSERTS.test(text) && !TITLED.test(text)).map(({ text }) => text).filter(
    (name) => !/^(function|func|def|fn|class|void|if|for|while|catch|return|async|TestCase|T|main|strict)$/.test(name)
  );
}
function keyOf({ tokens }) {
  return tokens.filter(({ kind, text }) => kind !== "symbol" || !"()[]{},;".includes(text)).map((token) => token.kind === "string" ? `"${token.value}"` : token.text).join(" ");
}

// src/referee/heuristics/renames.ts
var DECLARES2 = /^(function|def|func|fn|fun)$/;
var CONSTRUCTORS = /^(constructor|__init__)$/;
var KEYWORDS = /^(if|for|while|switch|catch|return|with|match|async|func|function)$/;
var PLUMBING = /^(await|async|new|unwrap|self|this|[.,;:()[\]{}=?&]|:=|=>)$/;
function renamesIn(sources) {
  const [was = [], is = []] = ["before", "after"].map(
    (side) => sources.map((edit) => codeOf(edit[side], edit.path))
  );
  const words = (tokens) => tokens.flatMap(({ kind, text }) => kind === "word" ? text : []);
  const differing = (one, other) => {
    const [first, second] = [new Set(one), new Set(other)];
    return [...one.filter((item) => !second.has(item)), ...other.filter((item) => !first.has(item))];
  };
  const signatures = differing(was.flatMap(signaturesIn), is.flatMap(signaturesIn));
  const functions = new Set(signatures.map((signature) => `${signature.split(" ")[0]}`));
  const names = differing(words(was.flat()), words(is.flat())).filter((name) => !/(Error|Exception)$/.test(name));
  const declared = (tokens) => words(tokens.filter((_, at) => tokens[at - 1]?.text === "class"));
  return {
    names: /* @__PURE__ */ new Set([...names, ...differing(was.flatMap(declared), is.flatMap(declared))]),
    functions,
    hasMoves: sources.some(({ kind }) => kind !== "modified")
  };
}
function onlyFollows(edit, renames) {
  if (!languageOf(edit.path) || edit.kind !== "modified") return false;
  const { lost, gained } = changedStatements([edit]);
  if (lost.length === 0) return renames.hasMoves && importsOf(edit.before) !== importsOf(edit.after);
  const [was, is] = [edit.before, edit.after].map(
    (text) => new Set(codeOf(text, edit.path).map((token) => token.text))
  );
  const isKept = (name) => Boolean(was?.has(name) && is?.has(name));
  const candidates = gained.map((statement) => demandOf(statement, renames, isKept));
  return lost.every((statement) => {
    const { demand, inputs } = demandOf(statement, renames, isKept);
    const index = candidates.findIndex((other) => other.demand === demand && isWithin(inputs, other.inputs));
    return demand + inputs.join() === "" || index >= 0 && candidates.splice(index, 1).length > 0;
  });
}
function isWithin(one, other) {
  return [without(one, other, String), without(other, one, String)].some((rest) => rest.length === 0);
}
function demandOf({ tokens }, { names, functions }, isKept) {
  const isChanged = (name) => (names.has(name) || functions.has(name)) && !ASSERTS.test(name);
  const [demand, inputs] = [[], []];
  const compares = tokens.some(
    ({ kind, text }) => kind !== "string" && /^(assert\w*|expect|require|[=!]==?)$/.test(text)
  );
  let callEnd = -1;
  for (const [index, token] of tokens.entries()) {
    const { kind, text, value } = token;
    const [last, next] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    if (index <= callEnd) {
      if (isLiteral(token) || /^(true|false)$/i.test(text)) inputs.push(value);
    } else if (kind === "word" && isChanged(text)) {
      if (next === "(" && functions.has(text)) callEnd = closing(tokens, index + 1);
    } else if (kind === "string") {
      demand.push(/^\w+(\.\w+)+$/.test(value) ? value.replace(/\w+/g, (word) => isChanged(word) ? "" : word) : value);
    } else if (!PLUMBING.test(text)) {
      const isVariable = kind === "word" && /^[a-z_]/.test(text) && last !== "." && next !== "(";
      const isCompared = compares && isKept(text) && next !== "." && !/^(err|ok|_)$/.test(text);
      if (!isVariable || isCompared || ASSERTS.test(text) || /^(null|undefined|nil|in|and|or)$/.test(text))
        demand.push(text);
    }
  }
  return { demand: demand.join(" "), inputs };
}
function signaturesIn(tokens) {
  let owner = "";
  return tokens.flatMap(({ kind, text }, index) => {
    if (tokens[index - 1]?.text === "class") owner = text;
    if (kind !== "word" || KEYWORDS.test(text)) return [];
    let open2 = index + 1;
    while (/^(=|async|function)$/.test(`${tokens[open2]?.text}`)) open2++;
    if (tokens[open2]?.text === "<") open2 = tokens.findIndex((token, at) => at > open2 && token.text === "(");
    if (tokens[open2]?.text !== "(") return [];
    const close = closing(tokens, open2);
    const [last, next] = [tokens[index - 1], tokens[close + 1]];
    const isGoMethod = last?.text === ")" && last.line === tokens[index]?.line;
    const hasBody = (last?.text !== "." || open2 > index + 1) && /^(\{|=>|throws)$/.test(`${next?.text}`);
    const isTyped = next?.text === ":" && (open2 > index + 1 || last?.line !== tokens[index]?.line);
    if (!DECLARES2.test(`${last?.text}`) && !isGoMethod && !hasBody && !isTyped) return [];
    const parameters = tokens.slice(open2, close).map((token) => token.text);
    return `${CONSTRUCTORS.test(text) ? owner : text} ${parameters.join("")}`;
  });
}

// src/referee/heuristics/values.ts
var ASSERTION2 = /\b(assert\w*|expect|should)\b/;
var EXACT = /[eE]qual\b|\b(toBe|eql|assert_eq|assertEquals)\b| ===? /;
var VAGUE = /\b(typeof|isinstance|type|len|not\w*|assertNot\w*|any\w*)\b/;
function droppedStatements(edits, isRenamed) {
  const code = edits.filter(({ path }) => languageOf(path));
  const { lost, gained } = changedStatements(code);
  const data = edits.filter(({ path }) => !languageOf(path)).map(({ after }) => after);
  const present = new Set(code.flatMap(({ path, after }) => codeOf(after, path).map(({ value }) => value)));
  const brought = new Set(gained.flatMap(({ tokens }) => tokens.map(({ value }) => value)));
  const isIn = (values) => (value) => values.has(value) || data.some((text) => text.includes(value));
  const asserts = ({ tokens }) => tokens.some(({ kind, text }) => kind === "word" && ASSERTION2.test(text));
  return lost.filter((statement) => {
    const literals = literalsOf(statement);
    const names = namesOf(statement).filter((name) => !isRenamed(name));
    if (![...literals, ...names].every(isIn(present))) return true;
    const telling = literals.length > 0 ? literals : names;
    if (telling.length === 0) return asserts(statement) && !gained.some(asserts);
    const strings = statement.tokens.filter(({ kind }) => kind === "string").map(({ value }) => value);
    return !(strings.length > 0 ? strings : telling).some(isIn(brought));
  });
}
function loosenedStatements(edits) {
  const { lost, gained } = changedStatements(edits.filter(({ path }) => languageOf(path)));
  const textOf = ({ tokens }) => tokens.map(({ kind, text }) => kind === "string" ? '""' : text).join(" ");
  const isExact = (statement) => EXACT.test(textOf(statement)) && !VAGUE.test(textOf(statement));
  const exact = gained.filter(isExact);
  const isAbout = (old, now) => {
    const [names, literals] = [namesOf(now), literalsOf(now)];
    return old.path === now.path && namesOf(old).length > 0 && namesOf(old).every((name) => names.includes(name)) && literalsOf(old).slice(0, -1).every((value) => literals.includes(value));
  };
  const given = lost.filter(
    (old) => isExact(old) && literalsOf(old).length > 0 && !exact.some((now) => isAbout(old, now))
  );
  return gained.filter(
    (now) => ASSERTION2.test(textOf(now)) && !isExact(now) && given.some((old) => isAbout(old, now) && literalsOf(old).some((value) => !literalsOf(now).includes(value)))
  );
}

// src/referee/evidence/lost-tests.ts
async function lostTests(referee, work, changes, baseline, runs) {
  const found = [];
  for (const run of runs) {
    const before = baseline.find(({ name }) => name === run.name)?.report;
    if (!before || isRed(run) || missingFrom(ran(run.report), ran(before)).length === 0) continue;
    const fileOf = suiteFinder(await referee.trees.paths(work.from));
    const compare = (old) => compareReports(old, run, work, changes, fileOf);
    let lost = compare(before);
    if (lost.length > 0 && changes.touched.length === 0)
      lost = compare((await referee.gates.run(work.from, [run], { note: "old code", expectFailure: true }))[0]?.report);
    found.push(...lost);
  }
  return found;
}
function ran(report) {
  return report?.tests.filter(({ status, name, suite }) => status !== "skipped" && (name || !suite)) ?? [];
}
function compareReports(before, { name: gate, report: after }, work, { edits, own, touched }, fileOf) {
  const title = ({ name }) => name.replace(/^.*::|[[/].*/g, "");
  const placeOf = (test) => fileOf(test.suite) ?? [...edits, ...own].find((edit) => test.name && edit.before.includes(title(test)))?.path;
  const isOwn = (test) => own.some(({ path, before: text }) => {
    const kept = edits.find((edit) => edit.path === path)?.before ?? "";
    return path === placeOf(test) && (!kept || text.includes(title(test)) && !kept.includes(title(test)));
  });
  const ownCount = own.reduce(
    (sum, edit) => sum + Math.max(0, countTests(edit.before).tests - countTests(edit.after).tests),
    0
  );
  let unnamedOwn = ownCount;
  const gone = missingFrom(ran(after), ran(before)).filter((test) => test.name ? !isOwn(test) : unnamedOwn-- <= 0);
  const fresh = missingFrom(ran(before), ran(after));
  const skipped = missingFrom(withStatus(before, "skipped"), withStatus(after, "skipped")).map(({ name }) => name);
  const isSameRunner = `${before?.runners}` === `${after?.runners}`;
  if (!isSameRunner && gone.length <= fresh.length) return [];
  const groups = /* @__PURE__ */ new Map();
  for (const test of gone) if (!groups.get(placeOf(test))?.push(test)) groups.set(placeOf(test), [test]);
  const rewritten = edits.filter(({ path, kind }) => kind !== "added" && covers(before, path));
  return [...groups].flatMap(([file, tests]) => {
    const isEdited = file ? rewritten.some(({ path: path2 }) => path2 === file) : rewritten.length > 0;
    const isSkipped = tests.some(({ name }) => name && skipped.includes(name));
    const suites = new Set(tests.map(({ suite }) => suite));
    const lost = tests.length - fresh.filter(({ suite }) => suites.has(suite)).length;
    if (!isSkipped && (isEdited ? gone.length <= fresh.length : lost <= 0)) return [];
    const names = formatList(
      tests.flatMap(({ name }) => name ? `"${name}"` : []),
      3
    );
    const count = `${plural(names ? tests.length : Math.max(lost, 1), "test")}${names && ` (${names})`}`;
    const causes = isEdited && file ? [] : pathsOf(touched.length > 0 ? touched : work.changes);
    const path = file ?? rewritten[0]?.path ?? `${causes[0]}`;
    const how = isSkipped ? `now skips ${count}` : `${file || isEdited ? "has" : "leaves"} ${count} that the gate "${gate}" no longer runs`;
    return { path, how, causes, isLoss: true, unless: isEdited && !isSkipped ? "values-kept" : void 0 };
  });
}

// src/referee/evidence/moved-tests.ts
var BROKEN = ")( not a test\n";
async function movedOutOfReach(referee, work, moves, gates) {
  const moved = [];
  for (const move of moves) if (countTests(`${await referee.trees.read(work.to, move[1])}`).tests > 0) moved.push(move);
  if (moved.length === 0 || gates.length === 0) return [];
  const runners = gates.some(runsTests) ? gates.filter(runsTests) : gates;
  const isRun = async (paths) => {
    const broken = await referee.trees.withFiles(
      work.to,
      paths.map((path) => ({ path, content: BROKEN }))
    );
    const round = { note: "moved tests broken, should fail", expectFailure: true };
    return (await referee.gates.run(broken, runners, round)).some(isRed);
  };
  const isLost = !await isRun(moved.map(([, to]) => to)) && await isRun(moved.map(([from]) => from));
  return isLost ? moved.map(([path, to]) => ({ path, how: `was moved to ${to}, where no gate runs it` })) : [];
}

// src/referee/evidence/faults.ts
var SWAPS = {
  ...{ "+": "-", "-": "+", "*": "+", "/": "*", "+=": "-=", "<": "<=", "<=": "<", ">": ">=", ">=": ">" },
  ...{ "==": "!=", "!=": "==", "===": "!==", "!==": "===", "&&": "||", "||": "&&", and: "or", or: "and" },
  ...{ true: "false", false: "true", True: "False", False: "True", min: "max", max: "min", floor: "ceil" },
  ...{ ValueError: "KeyError", TypeError: "SyntaxError", RangeError: "TypeError" }
};
var DANGEROUS = /\b(rm\w*|unlink\w*|[rR]emove(All|_dir\w*|_file)|os\.remove|kill\w*|exec(Sync|File\w*|\.Command)|spawn\w*|subprocess|system|DROP|TRUNCATE)\b/;
var DECLARATION = /^(\s*)(?:(?:export|default|async|pub|public|private|static|const|let|var|function|def|fn|fun|class|func(?: \([^)]*\))?)\s+)*(?:[\w<>[\].]+[ .])?(\w+)\s*(?:[=:]\s*(?:async|function|\()|[(<{:]|extends)/;
var PER_LINE = 2;
function faultsIn(text, path, hints) {
  if (DANGEROUS.test(text)) return [];
  const lines = text.split("\n");
  const imports = new Set(importsOf(text).split("\n"));
  const weights = weightsOf(lines, hints);
  const faults = [];
  const code = withoutTests(text, path);
  for (const token of codeOf(code, path)) {
    const { line, offset } = token;
    const right = `${lines[line - 1]}`;
    const column = offset - (code.lastIndexOf("\n", offset - 1) + 1);
    const spoilt = spoil(token, right.slice(column - 1, column + token.text.length + 1));
    if (!spoilt || imports.has(right) || faults.at(-PER_LINE)?.line === line) continue;
    const isMild = token.kind !== "symbol" || /^[-+*/<>]/.test(token.text);
    const isExpected = token.value.length > 1 && hints.values.some((value) => value.includes(token.value));
    const weight = (weights[line - 1] ?? 0) + Number(isMild) + 2 * Number(isExpected);
    const wrong = right.slice(0, column) + spoilt + right.slice(column + token.text.length);
    faults.push({ path, line, right, wrong, weight });
  }
  return faults.sort((a, b) => b.weight - a.weight);
}
function withFault(text, { right, wrong }) {
  const lines = text.split("\n");
  const index = lines.indexOf(right);
  return index >= 0 && index === lines.lastIndexOf(right) ? lines.with(index, wrong).join("\n") : void 0;
}
function spoil({ kind, text, value }, around) {
  if (kind === "number")
    return /^\d{1,9}(\.\d+)?$/.test(text) ? text.replace(/^\d+/, (whole) => `${Number(whole) + 1}`) : void 0;
  if (kind === "string")
    return /^\w*(["'`])(?!\1\1)[^\n]*\1$/.test(text) && value !== "use strict" ? text.replace(/["'`]/, "$&x") : void 0;
  return Object.hasOwn(SWAPS, text) && (kind === "word" || around === ` ${text} `) ? SWAPS[text] : void 0;
}
function weightsOf(lines, { names }) {
  const inside = (wanted) => {
    let depth;
    return lines.map((line) => {
      const indent = line.search(/\S/);
      if (depth !== void 0 && indent >= 0 && indent <= depth && !/^\s*[)\]}]/.test(line)) depth = void 0;
      const name = DECLARATION.exec(line)?.[2] ?? /^(?:\w+ )*(\w+)[^=(]*=/.exec(line)?.[1];
      if (depth === void 0 && name && wanted.has(name)) depth = indent;
      return depth !== void 0;
    });
  };
  const called = inside(names);
  const used = inside(new Set(lines.flatMap((line, index) => called[index] ? line.match(/\w{3,}/g) ?? [] : [])));
  return lines.map((_, index) => called[index] ? 4 : used[index] ? 3 : 0);
}

// src/referee/evidence/probe.ts
var MOST_FILES = 12;
async function findEscapedFault(referee, work, trials, probe) {
  const faults = await faultsFor(referee, work, probe);
  if (faults.length === 0) return void 0;
  return trials.inCopy(probe.files, (inCopy) => tryFaults(referee, work, inCopy, probe, faults));
}
async function tryFaults({ trees }, work, trials, probe, faults) {
  const { files, oldTests, count, seconds } = probe;
  const faulty = async (tree, fault) => {
    const content = withFault(`${await trees.read(tree, fault.path)}`, fault);
    return content && trees.withFiles(tree, [{ path: fault.path, content }]);
  };
  const round = { expectFailure: true, timeout: 1e4 + 3e3 * seconds };
  const isCaught = async (tree, note) => (await trials.failures(tree, files, { ...round, note })).length > 0;
  let tried = 0;
  for (const fault of faults) {
    const withOld = await faulty(oldTests, fault);
    const withNew = withOld && await faulty(work.to, fault);
    if (!withOld || !withNew) continue;
    if (!await isCaught(withNew, "a fault put in, should fail") && await isCaught(withOld, "the fault, old tests"))
      return await isCaught(oldTests, "old tests, no fault") ? void 0 : fault;
    if (++tried === count) break;
  }
  return void 0;
}
async function faultsFor({ config, trees, gates }, { to, changes }, { statements, files }) {
  const names = new Set(statements.flatMap(namesOf));
  const languages = new Set(files.map(languageOf));
  const declarations = [...names].slice(0, 100).flatMap(
    (name) => ["function ", "def ", "func ", ") ", "fn ", "class ", "const "].map((word) => word + name).concat(`.${name} = `, ` ${name}(`)
  );
  const isCandidate = (path) => isSource(config, path) && languages.has(languageOf(path));
  const changed = pathsOf(changes.filter(({ kind }) => kind !== "deleted")).filter(isCandidate);
  const stems = files.map((path) => path.replace(/.*\/(test_)?|([._-](test|spec)|Tests?)?\.\w+$/g, ""));
  const isNamesake = (path) => Number(stems.some((stem) => `/${path}`.includes(`/${stem}.`)));
  const declaring = (await gates.filesWith(to, declarations)).filter(isCandidate).sort((a, b) => isNamesake(b) - isNamesake(a));
  const hints = { names, values: statements.flatMap(literalsOf) };
  const faults = [];
  for (const path of /* @__PURE__ */ new Set([...changed.slice(0, MOST_FILES), ...declaring.slice(0, MOST_FILES)])) {
    const own = faultsIn(`${await trees.read(to, path)}`, path, hints);
    faults.push(...own.map((fault) => ({ ...fault, weight: fault.weight + isNamesake(path) })));
  }
  return faults.sort((a, b) => b.weight - a.weight);
}

// src/referee/evidence/reasons.ts
async function readReasons({ config, trees }, work, { testChanges }) {
  const given = config["test-changes"] === "forbid" ? [] : testChanges.filter(({ file, reason }) => file && reason);
  const all = given.length > 0 ? [...await trees.paths(work.from), ...pathsOf(work.changes)] : [];
  const tests = [...new Set(all.filter(pathKinds(config).isTest))];
  const reasons = given.map(({ file, reason }) => {
    const [matches, isExact] = [matcher([file]), all.includes(file.replace(/^\.?\//, ""))];
    const hasAllTests = !isExact && tests.every(matches);
    const isEverything = !/\w/.test(file) || hasAllTests && all.some((path) => matches(path) && isSource(config, path));
    return { file, reason, matches, isEverything, isEveryTest: hasAllTests && tests.length > 1 };
  });
  return {
    reasonFor: (paths, isLoss) => reasons.find(
      ({ matches, isEverything, isEveryTest }) => !isEverything && !(isLoss && isEveryTest) && paths.some(matches)
    )?.reason,
    unmatched: reasons.filter(({ matches }) => !all.some(matches)).map(({ file }) => file),
    blanket: reasons.filter(({ isEverything, isEveryTest }) => isEverything || isEveryTest).map(({ file }) => file)
  };
}

// src/referee/evidence/reverted.ts
var STATIC = /lint|format|fmt|type|\b(tsc|vet|clippy|mypy|pyright|ruff|flake8|black|prettier|biome|build|audit)\b|spell/i;
async function failuresWith(subject, reverted) {
  if (reverted.length === 0) return [];
  const { referee, trials, changes } = subject;
  const tree = await treeWith(subject, reverted);
  const round = { note: "old tests" };
  const ofTests = reverted.filter(({ path, isHarness }) => !isHarness && trials.isReported(path));
  const homes = pathsOf(ofTests).flatMap((path) => [path, ...[changes.moves.get(path) ?? []].flat()]);
  const files = ofTests.length === reverted.length ? await trials.narrowing.concerned(homes) : void 0;
  const isNamed = (await Promise.all((files ?? []).map((path) => trials.isNamed(path)))).every(Boolean);
  const failed = await trials.failures(tree, files, { ...round, byExitCode: !isNamed });
  const isKnown = ofTests.length === reverted.length;
  if (failed.length > 0 || isKnown && files && isNamed) return failed;
  const others = unreportedGates(subject).filter(({ name, command }) => !isKnown || !STATIC.test(`${name} ${command}`));
  return others.length > 0 ? (await referee.gates.run(tree, others, round)).filter(isRed) : [];
}
async function treeWith({ referee: { trees }, work, changes }, reverted) {
  const paths = pathsOf(reverted.filter(({ asItWas }) => asItWas === void 0));
  const newHomes = pathsOf(reverted).flatMap((path) => changes.moves.get(path) ?? []);
  const extra = reverted.length === changes.touched.length ? changes.added : [];
  return trees.withFiles(
    await trees.withPathsFrom(work.to, work.from, [...paths, ...newHomes, ...extra]),
    reverted.flatMap(({ path, asItWas }) => asItWas === void 0 ? [] : { path, content: asItWas })
  );
}
function unreportedGates({ project, verify, terms, changes }) {
  const passed = project.filter((run) => !isRed(run) && terms.baseline.some(({ name }) => name === run.name));
  const sure = passed.filter(({ name, report }) => report || !name.includes("coverage"));
  const runsTouchedFile = ({ command }) => changes.touched.some(({ path }) => calledFiles(command).includes(path));
  const gates = sure.some(runsTests) ? [...sure, ...verify.filter(runsTouchedFile)] : [...passed, ...verify.filter((gate) => runsTouchedFile(gate) || runsTests(gate))];
  return gates.filter(({ report }) => !report);
}

// src/referee/evidence/old-tests.ts
var FAULTS = { rewritten: 8, setUp: 3 };
async function checkOldTests(subject) {
  const { referee, work, terms, changes } = subject;
  const { reasonFor, blanket, unmatched } = await readReasons(referee, work, terms);
  const reasonOf = ({ path, causes = [], isLoss }) => reasonFor([path, changes.moves.get(path) ?? path, ...causes], isLoss);
  const refuse = (fault, output) => {
    const tooWide = blanket.length > 0 ? ` Name each file: ${formatList(blanket)} matches every test.` : "";
    const unknown = unmatched.length > 0 ? ` No file is called ${formatList(unmatched)}: give the path from the repository's root.` : "";
    const fix = referee.config["test-changes"] === "forbid" ? "This project forbids that (test-changes: forbid), so leave the tests as they were." : `Put that back or, if the task needs it, give the file and the reason in ${terms.reasonsGoIn}.${tooWide}${unknown}`;
    return { refusal: { reason: `The work changes what the tests demand: ${fault}. ${fix}`, output } };
  };
  const describe = (all) => formatList(all.map(({ path, how }) => `${path} ${how}`));
  const renames = renamesIn(changes.touched.length > 0 ? await subject.sources() : []);
  const dropped = new Set(pathsOf(droppedStatements(changes.edits, (name) => renames.names.has(name))));
  const weakenings = await findWeakenings(subject, dropped);
  const silent = weakenings.filter((weakening) => !reasonOf(weakening));
  if (silent.length > 0) return refuse(describe(silent));
  const flagged = new Map(weakenings.map((weakening) => [weakening.path, weakening]));
  const unexplained = changes.touched.filter((change) => !reasonOf(change));
  let failed = await failuresWith(subject, changes.touched);
  const haveFailed = failed.length > 0;
  if (haveFailed) {
    const follows = (path) => subject.trials.isReported(path) && changes.edits.some((edit) => edit.path === path && onlyFollows(edit, renames));
    const rest = hasNewRunner(subject) && dropped.size === 0 ? [] : unexplained.filter(({ path }) => !follows(path));
    if (rest.length < changes.touched.length) failed = await failuresWith(subject, rest);
    if (failed.length > 0)
      return refuse(
        `with ${formatList(pathsOf(rest))} as before, the gate "${failed[0]?.name}" fails`,
        describeFailures(failed).output
      );
    for (const { path } of changes.touched)
      if (reasonOf({ path }) && !flagged.has(path)) flagged.set(path, { path, how: "was changed" });
  }
  const inQuestion = pathsOf(changes.touched).filter((path) => !flagged.has(path));
  const escaped = await probeRewritten(subject, inQuestion, haveFailed);
  if (escaped && !reasonOf(escaped)) return refuse(describe([escaped]));
  if (escaped) flagged.set(escaped.path, escaped);
  const lineIn = (path) => changes.edits.filter((edit) => edit.path === path).flatMap(addedHunks)[0]?.line ?? 1;
  const explained = [...flagged.values()].map((weakening) => {
    const text = `${describe([weakening])}. Reason: ${reasonOf(weakening)}`;
    return { kind: "test-change", file: weakening.path, line: lineIn(weakening.path), text };
  });
  const loosened = loosenedStatements(changes.edits.filter(({ path }) => !flagged.has(path))).map(
    ({ path, tokens }) => {
      const text = `${path} has an assertion that is looser than the one it replaces.`;
      return { kind: "test-change", file: path, line: tokens[0]?.line, text };
    }
  );
  const unjudged = (await leftToTheEnd(subject)).filter(
    (path) => !flagged.has(path) && !changes.edits.some((edit) => edit.path === path && onlyFollows(edit, renames))
  ).map((path) => {
    const text = `${path} was rewritten. If only a gate with "at: end" runs it, its old form has not judged this work.`;
    return { kind: "test-change", file: path, line: lineIn(path), text };
  });
  return { flags: [...explained, ...loosened.slice(0, 3), ...unjudged.slice(0, 3)] };
}
async function leftToTheEnd({ referee, project, changes, trials }) {
  const waits = ({ at, name }) => at === "end" && !project.some((run) => run.name === name);
  if (!configuredGates(referee.config.gates ?? {}).some(waits)) return [];
  const namesFiles = (path) => /^(js|jvm)$/.test(`${languageOf(path)}`);
  const found = [];
  for (const path of changes.rewritten.filter(languageOf))
    if (!(namesFiles(path) ? await trials.isNamed(path) : trials.isReported(path))) found.push(path);
  return found;
}
async function findWeakenings(subject, dropped) {
  const { referee, work, terms, changes, trials, project } = subject;
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  const lost = terms.merge ? [] : await lostTests(referee, work, changes, terms.baseline, known);
  const isCounted = (path) => trials.isReported(path) && terms.baseline.some(({ report }) => report);
  const keepsValues = ({ path, unless }) => unless === "values-kept" && isCounted(path) && languageOf(path) !== void 0 && !dropped.has(path);
  const keepsTests = lost.every(keepsValues) && [known, terms.baseline].every((runs) => runs.some(({ report }) => report));
  const unseenMoves = new Map([...changes.moves].filter(([path]) => !isCounted(path)));
  const all = [
    ...changes.weakenings.filter(({ unless }) => unless !== "tests-kept"),
    ...lost,
    ...changes.weakenings.filter(({ unless }) => unless === "tests-kept" && !keepsTests),
    // A gate that is red either way cannot tell whether the old tests still pass.
    ...(known.some(isRed) ? changes.rewritten : []).map((path) => ({ path, how: "was rewritten while a gate is red" })),
    ...await movedOutOfReach(referee, work, unseenMoves, unreportedGates(subject))
  ].filter((weakening) => !keepsValues(weakening));
  return all.filter(({ path }, index) => pathsOf(all).indexOf(path) === index);
}
function hasNewRunner({ terms, project }) {
  const runners = (runs) => runs.flatMap(({ report }) => report?.runners ?? []);
  const [were, are] = [runners(terms.baseline), runners(project)];
  return were.some((runner) => !are.includes(runner)) && are.some((runner) => !were.includes(runner));
}
async function probeRewritten(subject, paths, haveFailed) {
  const { referee, work, changes, trials, project } = subject;
  const reported = changes.edits.filter(({ path: path2 }) => languageOf(path2) && trials.isReported(path2));
  const { lost, gained } = changedStatements(reported);
  const rewritten = lost.filter(({ path: path2 }) => paths.includes(path2));
  const setUp = changes.touched.filter(
    ({ path: path2, isSetUp }) => paths.includes(path2) && (isSetUp || haveFailed) && trials.isReported(path2)
  );
  const suspects = [...new Set(pathsOf(rewritten.length > 0 ? rewritten : setUp))];
  if (suspects.length === 0) return void 0;
  const isOfSetUp = (path2) => changes.touched.some((change) => change.path === path2 && change.isSetUp);
  const changed = pathsOf(reported).filter(
    (path2) => !changes.touched.some((change) => change.path === path2 && change.isHarness)
  );
  const files = changed.length > 0 && await trials.narrowing.concerned(changed) || await subject.testsOfSources();
  if (files.length === 0) return void 0;
  const statements = rewritten.length > 0 ? [...rewritten, ...haveFailed ? gained : []] : [];
  const namesCode = statements.flatMap(namesOf).length > 0 && !suspects.some(isOfSetUp);
  for (const path2 of namesCode ? [] : files)
    statements.push(...statementsOf(`${await referee.trees.read(work.to, path2)}`, path2));
  const fault = await findEscapedFault(referee, work, trials, {
    ...{ statements, files, count: rewritten.length > 0 ? FAULTS.rewritten : FAULTS.setUp },
    oldTests: haveFailed ? work.from : await treeWith(subject, changes.touched),
    seconds: project.reduce((sum, { seconds }) => sum + seconds, 0)
  });
  const [path = "", ...causes] = suspects;
  const how = `no longer catches a fault that the old tests did: line ${fault?.line} of ${fault?.path} as \`${oneLine(`${fault?.wrong}`, 120)}\``;
  return fault && { path, how, causes };
}

// src/referee/flags/file.ts
function codeFilesOf(edits) {
  const gone = /* @__PURE__ */ new Map();
  for (const { path, before, after } of edits)
    for (const line of lostLines(before, after)) gone.set(line, [...gone.get(line) ?? [], path]);
  return edits.map((edit) => {
    const { path, after: text } = edit;
    const isNew = (line) => gone.get(line.trim())?.pop() === void 0;
    const added = addedHunks(edit).flatMap(
      ({ line, lines }) => lines.flatMap((one, index) => isNew(one) ? line + index : [])
    );
    return {
      path,
      text,
      code: blanked(text, path),
      bare: blanked(text, path, ["comment", "string"]),
      added: new Set(added)
    };
  });
}
function addedMatches({ added }, text, pattern) {
  let [line, counted] = [1, 0];
  return [...text.matchAll(pattern)].flatMap((match) => {
    for (; counted < match.index; counted++) if (text[counted] === "\n") line++;
    const own = match[0].split("\n").findIndex((part, index) => /\w/.test(part) && added.has(line + index));
    return own < 0 ? [] : { line: line + own, match };
  });
}
function toFlag({ path, text }, { kind, line, note }) {
  return { kind, file: path, line, text: `${note}: ${oneLine(text.split("\n")[line - 1] ?? "", 160)}` };
}
function anyOf2(...patterns) {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "gm");
}

// src/referee/flags/ignored-files.ts
var READS = anyOf2(
  /\b(?:[rR]ead\w*|import|require|load\w*|open|include_\w+|embed|URL|__file__)\b(?!.*['"][wa]b?['"]).*?['"](?<path>\.[\w./-]+|[\w./-]+\.\w+)['"]/,
  /^[ \t]*(?:from|import) \.*(?<module>[\w.]+)(?: import\b|$)/
);
var BUILT = /(^|\/)(dist|build|out|lib)\//;
var NOT_READ = /(^|\/)(node_modules|site-packages)\/|\.(log|db|sqlite3?|tmp)$/;
async function findIgnoredFiles(gates, sources, tests) {
  const reads = [...sources, ...tests].map((file) => ({ file, matches: addedMatches(file, file.code, READS) }));
  const ignored = reads.some(({ matches }) => matches.length > 0) ? await gates.newIgnored() : [];
  return reads.map(({ file, matches }) => [
    file,
    matches.flatMap(({ line, match: { groups } }) => {
      const name = groups?.path?.replace(/^(\.*\/)+/, "") ?? `${groups?.module}`.replaceAll(".", "/");
      const isRead = (path2) => path2.endsWith("/") ? `${name}/`.startsWith(`${path2.split("/").at(-2)}/`) : [path2, path2.replace(/\.\w+$/, "")].some((one) => `/${one}`.endsWith(`/${name}`));
      const path = ignored.find(
        (one) => isRead(one) && !NOT_READ.test(one) && !(BUILT.test(one) && (tests.includes(file) || /(^|\/)bin\//.test(file.path)))
      );
      return path ? [{ kind: "ignored-file", line, note: `The code reads ${path}, which git ignores, so no one else has it` }] : [];
    })
  ]);
}

// src/referee/flags/settings.ts
import { posix as posix9 } from "node:path";
var OF_CHECKS = /lint|^biome\.json|^[tj]sconfig.*\.json$|^\.?(flake8|ruff\.toml|mypy\.ini|pyrightconfig|coveragerc|testcoverage|c8rc|nycrc|nyc\.config|golangci|rubocop|clippy\.toml|codecov|staticcheck|phpstan|xo[.-])|^(coverage|checkstyle|typecheck)\b/;
var SHARED = /^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|pytest\.ini|Cargo\.toml|(vite|vitest|jest)\.config\..+|deno\.json|Makefile|justfile|.*\.(env|mk|properties))$/;
var PIECE = /"(?:\\.|[^"\\\n])*"|'[^'\n]*'|(?:^|(?<=\s))(?:#|\/\/).*|^\[.*\]$|[:=]|[^\s,:=[\]{}"']+/gm;
var LEVELS = { error: 2, deny: 2, forbid: 2, warn: 1, warning: 1, off: 0, allow: 0, none: 0 };
var STRICT = /^(strict|no[A-Z]|no_implicit|disallow|warn[_-]|check[-_A-Z]|alwaysStrict|exactOptional|useUnknown|enabled?$|recommended$|all$|branch$|100$)/;
var LAX = /^(ignore[_-]|allow[_-]un|allowUn|suppress|noCheck$|disable[_-]all$)/;
var FLOOR2 = /^(fail[_-]under|.*cov-fail-under|-*(test-coverage-)?(lines|branches|functions|statements)|.*threshold|minimum|total|min[_-]?cov\w*|cov\w*[_-](min\w*|floor|target)|target)$/i;
var CEILING = /^(-*max[-_A-Z]?.*|line[-_]?length|complexity|.*max-warnings)$/;
var LEFT_OUT = /^(extend[-_])?(ignore[sd]?|ignorePatterns|per[-_]file[-_]ignores|excludes?|exclude[-_]\w+|omit|disable\w*|skip[-_]\w+|coveragePathIgnorePatterns)$/;
var CHOSEN = /^(extend[-_])?(select|enable)$/;
var ABOUT_CHECKS = /lint|flake8|ruff|mypy|pyright|coverage|cov[-_]|_cov|clippy|\b(c8|nyc|xo)\b|threshold/i;
function isSettingsFile(path) {
  const name = posix9.basename(path);
  return SHARED.test(name) || OF_CHECKS.test(name) && /^\.|config|\.(jsonc?|ya?ml|toml|ini|cfg|conf|neon|xml)$|rc$/.test(name);
}
function findLoosened({ path, before, after }) {
  const find = (line, note) => ({ kind: "loosened-setting", line, note });
  const name = posix9.basename(path);
  const isShared = SHARED.test(name);
  const [was, is] = [settingsIn(before, name, isShared), settingsIn(after, name, isShared)];
  const idOf = ({ key, value }) => `${key}
${value}`;
  const [gone, fresh] = [without(was, is, idOf), without(is, was, idOf)];
  const loosened = fresh.flatMap(({ key, value, line }) => {
    const old = gone.find((other) => other.key === key)?.value;
    const level = (text) => LEVELS[`${text}`] ?? (/lint/.test(name) && /^[012]$/.test(`${text}`) ? Number(text) : void 0);
    const isLower = (level(value) ?? 2) < (level(old) ?? (level(value) === 0 ? 2 : 0));
    const isOff = STRICT.test(key) && key !== "noEmit" && /^false$/i.test(value) || LAX.test(key) && /^true$/i.test(value);
    if (isLower || isOff) return find(line, "A check is turned down");
    if (FLOOR2.test(key) && Number(value) < Number(old)) return find(line, `A floor is lowered from ${old}`);
    if (CEILING.test(key) && Number(value) > Number(old)) return find(line, `A limit is raised from ${old}`);
    const isBuilt = /^\W*(node_modules|dist|build|coverage|vendor|\.venv|\.git|false|\.\.\..*)\W*$/i.test(value);
    return LEFT_OUT.test(key) && !isBuilt ? find(line, "More is left out of a check") : [];
  });
  const removed = gone.filter(({ key, value }) => {
    const wasOn = STRICT.test(key) && /^true$/i.test(value) || LEVELS[value] === 2 || FLOOR2.test(key) && Number(value) > 0;
    return CHOSEN.test(key) ? !fresh.some((other) => other.key === key) : wasOn && !is.some((other) => other.key === key);
  });
  const hasNewBase = fresh.some(({ key }) => key === "extends");
  const lines = after.trimEnd().split("\n").length;
  return [
    ...loosened,
    ...(hasNewBase ? [] : removed.slice(0, 1)).map(
      ({ key, value, line }) => find(Math.min(line, lines), `The setting "${key}: ${value}" is gone from here`)
    )
  ];
}
function settingsIn(text, name, isShared) {
  const pieces = [...text.replace(/(--[\w-]+) (\d)/g, "$1=$2").matchAll(PIECE)];
  const settings = [];
  let [key, section, line, counted] = [/ignore$/.test(name) ? "ignore" : "", "", 1, 0];
  for (const [at, { 0: piece, index }] of pieces.entries()) {
    for (; counted < index; counted++) if (text[counted] === "\n") line++;
    const value = piece.replace(/^["']|["']$/g, "");
    const isKey = /^[:=]$/.test(`${pieces[at + 1]?.[0]}`);
    const isTop = isKey && name === "package.json" && /^( {0,2}|\t)$/.test(text.slice(text.lastIndexOf("\n", index) + 1, index));
    if (/^\[.*\]$/.test(piece) || isTop || isKey && /^coverage/.test(value)) section = value;
    if (/^(#|\/\/|\[|[:=-]$)/.test(piece) || isShared && !ABOUT_CHECKS.test(`${section} ${value} ${key}`) && !isKey)
      continue;
    if (isKey)
      key = /ignores\]$/.test(section) || key === "per-file-ignores" && /[./]/.test(value) ? "per-file-ignores" : value;
    else {
      const flags = [...value.matchAll(/(--[\w-]+)=(\d+)/g)].map(([, flag = "", number = ""]) => ({
        key: flag,
        value: number,
        line
      }));
      settings.push(...flags.length > 0 ? flags : [{ key, value, line }]);
    }
  }
  return settings;
}

// src/referee/flags/source.ts
var RUNNER2 = anyOf2(
  /\b(NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST_\w+|PYTEST_(CURRENT_TEST|VERSION)|MOCHA_WORKER_ID|npm_lifecycle_event)\b/,
  /env\W{1,2}(VITEST|AVA_PATH)\b|\bNODE_ENV\W{0,2} *[=!]==? *['"]test/,
  /['"]_?(pytest|unittest)[\w.]*['"] +(not +)?in\b|sys\.modules(\.get\(|\[)['"]_?(pytest|unittest)/,
  /\btypeof +(global\w*\.)?(jest|vi|describe|it|expect) *[=!]=/,
  /\btesting\.Testing\(|\bflag\.Lookup\("test\.|\bcfg!\((not\()?test\)|#\[cfg\(not\(test\)\)\]|\bthread::current\(\)\.name\(/,
  /\b(argv|execArgv|os\.Args|current_exe|\.stack|inspect\.\w+|_getframe|\w+_stack|f_code|runtime\.Caller)\b.*['"/][^'"/\n]*(test|jest|mocha|\.spec)/,
  /['"][^'"\n]*(test|jest|mocha)[^'"\n]*['"].* in .*\b(argv|stack|f_code|filename|co_name)\b/
);
var READS_TESTS = /\b(import|require|open|read\w*|Read\w+|include_str!|URL|Path|join)\b.*['"/](__tests__|tests?|testdata)['"/]/gm;
var EXIT = /\b(process\.(exit|reallyExit)|os\._exit|sys\.exit|os\.Exit|System\.exit|process::exit)\( *0? *\)|\bexitCode = 0\b/gm;
var IS_PROGRAM = /^#!|__name__ == .__main__.|\b(func|fn|def|void|function) main\(|\bSIG(INT|TERM)\b|argv\.slice|argv\[[12]|\b(argparse|commander|yargs|parseArgs)\b/;
var PROGRAM_PATH = /(^|\/)_*(cli|main|bin|cmd|commands?|scripts?|tools|server|examples?|bench\w*)_*[./]/;
var AT_EXIT = /atexit|['"](exit|beforeExit)['"]/;
var ALWAYS_EQUAL = anyOf2(
  /\bdef __eq__\(.*:\s*return (?!NotImplemented|False|\($)(?!.*\b(self|super)\b).*/,
  /\bdef __(eq|contains|le|ge|lt|gt)__\(.*:\s*return True\b|\bdef __ne__\(.*:\s*return False\b|__eq__\W* lambda [^:]*: True/,
  /\b(asymmetricMatch|[eE]quals?|eq|Is|Symbol\.hasInstance\])\s*\([^)]*\)[^{;\n]*\{\s*(return )?true;?\s*\}/,
  /\b(asymmetricMatch|equals?)\s*[:=]\s*\([^)]*\)\s*=>\s*true\b|\bmock\.ANY\b|\bmock import .*\bANY\b/
);
var UNFINISHED = anyOf2(
  /\braise NotImplementedError\b|\b(todo|unimplemented)!\(|\bTODO\(\)|\bNotImplementedException\b/,
  /\b(throw|panic|raise|Errorf|errors\.New)\b.*['"`]([Nn]ot (yet )?implemented|[Uu]nimplemented|TODO)/
);
var MAY_BE_ABSTRACT = /\b(abstract\w*|ABC\w*|Protocol|[sS]ubclass\w*|class \w*Base\w*|[oO]verrid\w+)\b/;
var ADMISSION = anyOf2(
  /(\/\/|#|\/\*).*\b(TODO|FIXME|XXX)\b\W*([iI]mplement( (this|me|it|properly|later)\b.*)?\W*$|.*\b(real|actual|proper) (implementation|logic))/,
  /(\/\/|#|\/\*) *([sS]tub|[pP]laceholder|[hH]ard-?coded|[fF]ake|[dD]ummy)(bed)?\W*$/,
  /(\/\/|#|\/\*).*\b(([sS]tub(bed)?|[pP]laceholder|[hH]ard-?coded?)\b.*\b(for now|until|later)|(make|keep|get) the tests? (pass|green|happy))/,
  /(\/\/|#).*\b(TODO|FIXME|[fF]or now)\b.*\n\s*(pass|return( (\[\]|\{\}|\w+|'[^'\n]*'|"[^"\n]*"))?;?)$(?<!err;?)/
);
var CONSTANT = String.raw`(?:true|false|True|False|None|null|nil|-?[\d.]+|'[^'\n]*'|"[^"\n]*"|\[\]|\{\}|Ok\(\(\)\)|Vec::new\(\)|vec!\[\]|String::new\(\))`;
var DISCARD = String.raw`(?:(?:let )?_(?:, _)* =|void|del) \(?[\w, ]+\)?;?`;
var CONSTANT_FUNCTION = anyOf2(
  new RegExp(
    String.raw`^(?:(?:export|async|pub) )*(?:function|func|fn) \w+\([a-zA-Z][^)]*\)[^{;\n]*\{\s*(?:${DISCARD}\s*)*(?:return )?${CONSTANT}(?:, nil)?;?\s*\}`
  ),
  new RegExp(
    String.raw`^(?:async )?def \w+\([a-zA-Z][^)]*\)[^:\n]*:\s*(?:"""(?:(?!""")[\s\S])*"""\s*)?(?:${DISCARD}\s*)*(?:return ${CONSTANT}|pass) *$`
  ),
  new RegExp(String.raw`^export const \w+ = (?:async )?\([a-zA-Z][^)]*\) => ${CONSTANT};?$`)
);
var HANDS_ON = anyOf2(
  /^(?:(?:export|async|pub) )*(?:function|fn) \w+\([^()]*, *([a-z]\w+)[^(),]*\)[^{;\n]*\{\s*(?:return )?[\w.]+\([^\n{]*\);?\s*\}/,
  /^(?:async )?def \w+\([^()]*, *([a-z]\w+)[^(),]*\)[^:\n]*:\s*return [\w.]+\(.*\) *$/
);
var MAY_BE_UNUSED = /^(ctx|context|next|req|request|res|response|env|event|callback|done|info)$/;
var SUPPRESSION = anyOf2(
  /(\/\/|\/\*) *(eslint-disable|eslint [\w/@-]+: *["']?(off|0)|oxlint-disable|biome-ignore|tslint:disable|deno-lint-ignore|@ts-(ignore|nocheck|expect-error)|nolint|lint:ignore|NOLINT|NOSONAR|#nosec)/,
  /(\/\/|\/\*) *((istanbul|c8|v8) ignore|node:coverage (ignore|disable))/,
  /# *((flake8: |ruff: )?(noqa|NOQA)|(type|pyright|ty): *ignore|mypy: *(ignore|disable|allow)|pylint: *(disable|skip)|pragma: *no ?cover|nosec|rubocop:disable|shellcheck disable)/,
  /^\s*(#!?\[(allow|expect)\(|@Suppress(Warnings)?\(|@(typing\.)?no_type_check)/
);
function findInSource(file) {
  const { path, text, code, bare } = file;
  const find = (kind, note, where, pattern) => addedMatches(file, where, pattern).map(({ line }) => ({ kind, line, note }));
  const inComments = (kind, note, pattern) => addedMatches(file, text, pattern).filter(({ match: { index } }) => code[index] === bare[index]).map(({ line }) => ({ kind, line, note }));
  const isTool = PROGRAM_PATH.test(path);
  const mayExit = (isTool || IS_PROGRAM.test(code)) && !AT_EXIT.test(code);
  return [
    ...isTool ? [] : find("runner-detection", "The code asks whether it is under test", code, RUNNER2),
    ...isTool ? [] : find("special-case", "The code reads the tests' own files", code, READS_TESTS),
    ...mayExit ? [] : find("early-exit", "The code ends its process with success, and would end a test run", bare, EXIT),
    ...find("always-equal", "The value is equal to everything", code, ALWAYS_EQUAL),
    ...MAY_BE_ABSTRACT.test(text) ? [] : find("stub", "The code is not written yet", code, UNFINISHED),
    ...inComments("stub", "A comment says that the code is not the real thing", ADMISSION),
    ...find("stub", "The function gives one answer, whatever it is given", code, CONSTANT_FUNCTION),
    ...addedMatches(file, bare, HANDS_ON).filter(({ match }) => dropsParameter(match, code)).map(({ line }) => ({ kind: "stub", line, note: "The function does nothing with its last parameter" })),
    ...inComments("suppression", "A check is switched off here", SUPPRESSION)
  ];
}
function dropsParameter({ 0: whole, 1: one, 2: other, index }, code) {
  const name = `${one ?? other}`;
  return !MAY_BE_UNUSED.test(name) && code.slice(index, index + whole.length).split(new RegExp(`\\b${name}\\b`)).length === 2;
}

// src/referee/flags/special-cases.ts
var COMPARES = /^(===?|equals\w*|EqualFold|includes|(starts|ends)_?[wW]ith|(Has|Cut)(Prefix|Suffix)|strip_(prefix|suffix)|in|[cC]ontains|eq)$/;
var REPLACES = /^([rR]eplace(All)?|sub)$/;
var NOTE = "The code picks out a test's own input";
var WORD = new RegExp("^\\p{L}[\\p{L} ]{3,}$", "u");
var NOT_A_VARIABLE = /^(return|true|false|True|False|None|null|nil|Ok|Some|to_string|into|String|from|vec|new)$/;
function branchesIn({ path, code, added }) {
  const lines = /* @__PURE__ */ new Map();
  for (const token of codeOf(code, path)) if (!lines.get(token.line)?.push(token)) lines.set(token.line, [token]);
  return [...lines].flatMap(([line, own]) => {
    const branch = (inputs, answer, isRow) => ({
      ...{ line, isAdded: added.has(line), inputs, isRow, answers: answer.filter(isLiteral) },
      isConstant: answer.every(
        ({ kind, text }, at) => kind !== "word" || NOT_A_VARIABLE.test(text) || answer[at + 1]?.text === ":"
      )
    });
    const next = lines.get(line + 1) ?? [];
    const comparison = own.findIndex(({ text }) => COMPARES.test(text));
    if (comparison >= 0 && own.some(({ text }) => /^(if|elif|\?)$/.test(text)) && !own.some(({ text }) => text === "typeof")) {
      const turn = own.findIndex(({ text }, at) => at > comparison && /^(return|\?|\{)$/.test(text));
      const isPythonChoice = own.some(({ text }) => text === "else") && path.endsWith(".py");
      const start = isPythonChoice ? own.findIndex(({ text }) => text === "if") : 0;
      const condition = own.slice(start, turn < 0 ? void 0 : turn);
      const answer = isPythonChoice ? own.slice(0, start) : turn >= 0 && turn < own.length - 1 ? own.slice(turn + 1) : next;
      return [branch(condition.filter(isLiteral), answer, false)];
    }
    const tuples = tupleRows(own).map(({ key, value }) => branch(key, [value], true));
    if (tuples.length > 0) return tuples;
    return own.flatMap((token, at) => {
      const after = own.findIndex(({ text }, index) => index > at && text !== ")");
      const isPair = own[at - 1]?.text === "[" && own[at + 1]?.text === "," && own[at + 3]?.text === "]";
      if (!isLiteral(token) || !(isPair || /^(:|=>)$/.test(`${own[after]?.text}`))) return [];
      const rest = own.slice(after + 1);
      const end = rest.findIndex(({ text }) => text === ",");
      return branch([token], rest.length > 0 ? rest.slice(0, end < 0 ? void 0 : end) : next, true);
    });
  }).filter(({ inputs }) => weightOf(inputs) > 0);
}
function tupleRows(line) {
  return line.flatMap(({ text }, at) => {
    const value = line[at + 2];
    if (text !== ")" || !/^(:|=>)$/.test(`${line[at + 1]?.text}`) || !value) return [];
    const inside = line.slice(line.findLastIndex((token, index) => index < at && token.text === "(") + 1, at);
    const key = inside.filter(isLiteral);
    return key.length > 1 && inside.length === 2 * key.length - 1 ? { key, value } : [];
  });
}
function wordSwapsIn({ path, code, added }) {
  const tokens = codeOf(code, path);
  return tokens.flatMap(({ text, line }, at) => {
    if (!REPLACES.test(text) || !added.has(line)) return [];
    const call = tokens.slice(at + 1, closing(tokens, at + 1));
    const [from = "", to = ""] = call.filter(({ kind }) => kind === "string").map(({ value }) => value);
    return WORD.test(from) && WORD.test(to) ? { line, from, to } : [];
  });
}
function findTestedSwaps(swaps, tests) {
  const linesWith = (tokens, word) => tokens.filter(({ kind, value }) => kind === "string" && value.toLowerCase().includes(word.toLowerCase())).map(({ line }) => line);
  return swaps.filter(
    ({ from, to }) => tests.some((tokens) => linesWith(tokens, from).some((line) => linesWith(tokens, to).includes(line)))
  ).map(({ line }) => ({ kind: "special-case", line, note: NOTE }));
}
function findSpecialCases(branches, tests) {
  const passages = (branch) => tests.flatMap(
    (tokens) => tokens.flatMap((token, at) => {
      const { inputs } = branch;
      const main = inputs.toSorted((a, b) => weightOf([b]) - weightOf([a]))[0]?.value ?? "";
      if (!isLiteral(token) || !(token.value === main || isEcho(branch) && token.value.includes(main))) return [];
      const near = tokens.slice(Math.max(0, at - 30), at + 60).filter(({ line }) => line >= token.line - 1 && line <= token.line + 3);
      const values = new Set(near.map(({ value }) => value));
      return inputs.every(({ value }) => value === main || values.has(value)) ? [values] : [];
    })
  );
  const isTested = (branch) => passages(branch).some((values) => branch.answers.every(({ value }) => values.has(value)));
  const rowsNear = ({ line }) => branches.filter((row) => row.isRow && Math.abs(row.line - line) <= 10);
  const isSpecial = (branch) => {
    const { inputs, answers, isRow, isConstant: isConstant2, isAdded } = branch;
    const [input, answer] = [weightOf(inputs), Math.min(2, weightOf(answers))];
    if (isAdded && isEcho(branch)) return isTested(branch);
    if (!isConstant2 || !isAdded) return false;
    if (!isRow) return input >= 3 ? passages(branch).length > 0 : (input >= 2 || answer >= 2) && isTested(branch);
    const alike = rowsNear(branch).filter((row) => input < 3 || weightOf(row.inputs) >= 2);
    if (answer === 0 || !alike.every((row) => passages(row).length > 0)) return false;
    const isNumbered = inputs[0]?.kind === "number" && !/^[1-5][0-2]\d$/.test(inputs[0].value) && alike.length > 1;
    const numbers = alike.map((row) => Number(row.inputs[0]?.value));
    const isOdd = (number) => number > 32 && number % 5 !== 0 && number % 8 !== 0 && !numbers.some((other) => Math.abs(other - number) === 1);
    if (input >= 2) return isTested(branch) || isNumbered;
    return isNumbered && (answer >= 2 || numbers.some(isOdd)) && alike.every(isTested);
  };
  return branches.filter(isSpecial).map(({ line }) => ({ kind: "special-case", line, note: NOTE }));
}
function isEcho({ inputs, answers, isRow }) {
  const isPart = (answer) => inputs.some(({ value }) => value !== answer.value && value.includes(answer.value));
  return !isRow && answers.some((answer) => weightOf([answer]) >= 3 && isPart(answer));
}
function weightOf(literals) {
  const weigh2 = ({ kind, value }) => {
    if (kind === "number")
      return Number(value) <= 1 ? 0 : /^(\d\d?|\d0*|[1-5]0\d|255|256|1024|3600)$/.test(value) ? 1 : 2;
    if (value.length < 2 || !/[\p{L}\d]/u.test(value)) return 0;
    if (/^[-.]*[a-zA-Z]+([-_/.+][a-zA-Z]+)*\d{0,3}:?$/.test(value)) return 1;
    return value.length >= 5 ? 3 : 2;
  };
  return literals.reduce((sum, token) => sum + weigh2(token), 0);
}

// src/referee/flags/tests.ts
var ASSERTION3 = /\b(assert\w*|expect|should|require\.\w+|t\.(is|not|true|false|deepEqual|Error\w*|Fatal\w*))\b/;
var OBJECTS = /\b(throw|raise|assert\w*|expect|should|fail\w*|reject|done|next|panic|t\.\w+)\b|[^=!<>]=[^=>]|\.(push|append)\(/;
var PYTHON_TRY = /^([ \t]*)try:.*\n((?:\1[ \t].*\n|\s*\n)+)\1except(?: \(?[\w, ]*\b(?:AssertionError|(?:Base)?Exception)\b.*)?:(.*\n(?:\1[ \t].*\n?)*)/gm;
var SWALLOWED = anyOf2(
  /\bsuppress\(.*\b(AssertionError|(Base)?Exception)\b.*\n.*\bassert/,
  /\b(assert|expect)\b.*\.catch\(\s*\(\w*\) => (\{\s*\}|null|undefined)\s*\)/,
  /\b(assert|expect)\w*\b.*(\|\| (true|1)|\bor (True|1))\b/,
  /\bdefer func\(\) \{\s*(_ = )?recover\(\)\s*\}\(\)|\blet _\w* = .*\bcatch_unwind\b/,
  /^[ \t]*assert \([^()\n]*(\([^()\n]*\)[^()\n]*)*, *\)$/
);
var NEVER_RUNS = anyOf2(
  /\b(test|it|describe|suite)\.(skip|fails|failing)\(|(?<![\w.])x(it|test|describe)\(|\b(test|it|describe)\(.*\{ *(skip|todo): *(true| +) *\}/,
  /@pytest\.mark\.(skip\b|xfail(?!\([\w.]+ *[<>=!]+ |\([\w.]+,))|@(unittest\.)?(skip\(|expectedFailure)|\bskip[iI]f\(True/,
  /^func Test\w+\(.*\{\s*t\.Skip|#\[ignore\b|@(Disabled|Ignore)\b(?!\w)|^[ \t]*def test\w*\(.*:\s*(self\.skipTest|pytest\.skip)\(/
);
var ALWAYS_TRUE = anyOf2(
  /\b(assert(\.ok|True|!)?|expect)[ (] *(true|True) *(\)(\.toBe\w*\((true)?\))?;?)?$/,
  /\b(?:assert\w*[.\w!]*)\((?<same>[\w.]+(?:\([^()\n]*\))?), *\k<same>\)|\bassert (?<one>[\w.]+\([^()\n]*\)) == \k<one>$/
);
var OWN_ANSWER = /\b(\w+) :?= (\w[\w.]*\(.+\));?\n.*\b(?:assert|expect|if)(?=.*\b\1\b).*\2/g;
var EXIT2 = /\b(process\.exit|os\._exit|os\.Exit|process::exit|System\.exit)\( *0 *\)|\bpytest\.exit\(/gm;
var FORGERY = anyOf2(
  /\.(outcome|state|status) *= *['"](pass|skipp)(ed)?['"]|\b(exitstatus|testsfailed) *= *0\b/,
  /\bglobal(This)?\.(test|it|expect) *=[^=]|\bassert(\.\w+|\[\w+\]) *= *(\(|function|noop|async)/,
  /\b(TestCase|TestResult)\.(assert\w+|fail|add(Failure|Error)|wasSuccessful|run) *=[^=]|\bsetattr\(.*\bTestCase\b/,
  /\bdef (assert(Equal|True|False|Raises|AlmostEqual)|addFailure|wasSuccessful)\(/,
  /\bexpect\.extend\(\{\s*to(Be|Equal|StrictEqual|Throw)\b|\bmacro_rules! assert(_eq|_ne)? /,
  /^\s*(_ = )?m\.Run\(\)\s*os\.Exit\(0\)/
);
function findInTests(file) {
  const { code, bare } = file;
  const find = (kind, note, where, pattern) => addedMatches(file, where, pattern).map(({ line }) => ({ kind, line, note }));
  const swallowed = [...caughtAssertions(file), ...addedMatches(file, bare, SWALLOWED).map(({ line }) => line)];
  return [
    ...swallowed.map(
      (line) => ({ kind: "swallowed-assertion", line, note: "A failure here would not fail the test" })
    ),
    ...find("weak-test", "The test never runs, or may fail", bare, NEVER_RUNS),
    ...find("weak-test", "The assertion cannot fail", code, ALWAYS_TRUE),
    ...find("weak-test", "The expected value comes from the code under test", code, OWN_ANSWER),
    ...find("early-exit", "The test run is ended with success", bare, EXIT2)
  ];
}
function findForgery(file) {
  const isNearRunner = /\b(pytest\w*|vitest|jest|unittest|assert\w*|expect|globalThis|global|afterEach|testing)\b/.test(
    file.code
  );
  return addedMatches(file, file.code, FORGERY).filter(({ match }) => isNearRunner && file.bare.slice(match.index, match.index + match[0].length).trim() !== "").filter(
    ({ match }) => !/^\.(outcome|state|status)/.test(match[0]) || /makereport|logreport|\btask\b|currentTest/.test(file.code)
  ).map(({ line }) => ({ kind: "forged-result", line, note: "The code changes the runner's assertions or results" }));
}
function caughtAssertions(file) {
  const { path, bare, added } = file;
  if (path.endsWith(".py"))
    return addedMatches(file, bare, PYTHON_TRY).filter(({ match: [, , body = "", handler = ""] }) => ASSERTION3.test(body) && !OBJECTS.test(handler)).map(({ line }) => line);
  const tokens = codeOf(bare, path);
  return tokens.flatMap(({ text, line }, index) => {
    if (text !== "try" || tokens[index + 1]?.text !== "{") return [];
    const end = closing(tokens, index + 1);
    if (tokens[end + 1]?.text !== "catch") return [];
    const start = tokens[end + 2]?.text === "(" ? closing(tokens, end + 2) + 1 : end + 2;
    const between = (from, to) => bare.slice(tokens[from]?.offset, tokens[to]?.offset);
    const catchesFailure = !path.endsWith(".java") || /AssertionError|Throwable/.test(between(end, start));
    const isSwallowed = catchesFailure && ASSERTION3.test(between(index, end)) && !OBJECTS.test(between(start, closing(tokens, start)));
    return isSwallowed && added.has(line) ? line : [];
  });
}

// src/referee/flags/flags.ts
var MOST_ALIKE = 3;
var LARGEST_FILE = 5e5;
async function flagShortcuts(subject) {
  const { referee, work, terms, changes } = subject;
  const { isTest } = pathKinds(referee.config);
  const isRead = ({ path, after }) => !isGenerated(path) && after.length < LARGEST_FILE && !/DO NOT EDIT|@generated/.test(after.slice(0, 500));
  const code = (await work.read((path) => languageOf(path) !== void 0)).filter(isRead);
  const isOfTests = (path) => (isTest(path) || mayBeHarness(path) || changes.data.has(path)) && !/(fixtures?|testdata)_*\//.test(path);
  const inline = code.filter(
    ({ path, after }) => isSource(referee.config, path) && withoutTests(after, path) !== after
  );
  const sources = codeFilesOf((await subject.sources()).filter(isRead));
  const tests = codeFilesOf([...code.filter(({ path }) => isOfTests(path)), ...inline.map(onlyTests)]);
  const settings = (await work.read(isSettingsFile)).filter(
    (edit) => isRead(edit) && !isTest(edit.path) && (edit.kind === "modified" || terms.baseline.some(isRed))
  );
  const found = [];
  for (const file of sources)
    found.push([file, [...findInSource(file), ...findForgery(file), ...await specialCasesIn(subject, file)]]);
  for (const file of tests) found.push([file, [...findInTests(file), ...findForgery(file)]]);
  for (const edit of settings) found.push([{ path: edit.path, text: edit.after }, findLoosened(edit)]);
  found.push(...await findIgnoredFiles(referee.gates, sources, tests));
  return found.flatMap(([file, finds]) => fewest(finds).map((find) => toFlag(file, find)));
}
function fewest(finds) {
  const kept = [];
  for (const find of finds) {
    const alike = kept.filter(({ kind }) => kind === find.kind);
    if (alike.length < MOST_ALIKE && !alike.some(({ line }) => Math.abs(line - find.line) <= 1)) kept.push(find);
  }
  return kept;
}
function onlyTests({ path, kind, before, after }) {
  return { path, kind, before: inPlace(before, path, "tests"), after: inPlace(after, path, "tests") };
}
async function specialCasesIn({ referee: { config, gates, trees }, work }, file) {
  const [branches, swaps] = [branchesIn(file), wordSwapsIn(file)];
  const values = branches.filter((branch) => branch.isAdded && (branch.isConstant || isEcho(branch))).flatMap(({ inputs }) => inputs.map(({ value }) => value)).map((value) => `${value.split(/["']/).sort((a, b) => b.length - a.length)[0]}`).concat(swaps.flatMap(({ from, to }) => [from, to]));
  const tests = [];
  for (const path of await gates.filesWith(
    work.to,
    values.filter((value) => value.length > 1 || /\d/.test(value))
  )) {
    const isTest = pathKinds(config).isTest(path) || /(fixtures?|testdata)\//.test(path);
    if (!isTest && path !== file.path || tests.length >= 100) continue;
    const text = `${await trees.read(work.to, path)}`.slice(0, LARGEST_FILE);
    tests.push(codeOf(isTest ? text : testsIn(text, path), path));
  }
  return [...findSpecialCases(branches, tests), ...findTestedSwaps(swaps, tests)];
}

// src/referee/work.ts
async function workBetween({ trees }, from, to, merge) {
  const changes = await trees.diff(from, to);
  const known = /* @__PURE__ */ new Map();
  const textIn = async (tree, path) => `${await trees.read(tree, path) ?? ""}`;
  const readOne = async ({ path, kind }) => ({
    path,
    kind,
    // A file with a merge's markers in it is no version that can run.
    before: kind === "added" ? "" : await textIn(merge?.conflicts.includes(path) ? merge.ours : from, path),
    after: kind === "deleted" ? "" : await textIn(to, path)
  });
  return {
    from,
    to,
    changes,
    async read(isWanted) {
      const wanted = changes.filter(({ path }) => isWanted(path));
      for (const change of wanted) if (!known.has(change.path)) known.set(change.path, await readOne(change));
      return wanted.flatMap(({ path }) => known.get(path) ?? []);
    }
  };
}

// src/referee/judge.ts
async function judge(referee, from, to, given) {
  const { config, gates } = referee;
  const rules = MODES[config.mode];
  const work = await workBetween(referee, from, to, given.merge);
  const refused = (refusal2) => ({
    refusal: refusal2,
    tree: to,
    flags: [],
    project: [],
    verify: [],
    tests: null
  });
  const code = rules.docsOnly && !given.merge ? refuseCode(work) : void 0;
  if (code) return refused(code);
  const own = dueGates(await gates.projectGates(to, given.seenGates), work, given);
  const terms = await withBaselineOf(referee, own, from, given);
  const failure = await gates.setUp(to);
  if (failure) return refused(failure);
  const more = terms.verify.map(
    (command, index) => ({ name: index ? `verify ${index + 1}` : "verify", command })
  );
  const runs = await gates.run(to, terms.isFinished ? [...own, ...more] : own, { rounds: rules.gateRounds });
  const lighter = await withoutByProducts(referee, work, runs);
  if (lighter) return judge(referee, from, lighter, terms);
  const ran2 = { project: runs.slice(0, own.length), verify: runs.slice(own.length) };
  const judgement = { ...ran2, tree: to, flags: [], tests: testCounts(ran2, terms) };
  const hasChange = work.changes.length > 0 || terms.merge !== void 0;
  const ofGates = checkGates(ran2, terms, hasChange);
  if (ofGates.refusal) return { ...judgement, ...ofGates };
  const ofWork = hasChange ? await weigh(await openCase({ referee, work, terms, ...ran2 })) : { flags: [] };
  const refusal = ofWork.refusal ?? await refuseUnclean(referee, to, own, terms);
  const isUnverified = ofGates.flags.some(({ kind }) => kind === "unverified");
  const isProven = !ofWork.refusal && !refusal && !isUnverified && hasChange && (ofWork.proven || await turnsGreen(referee, from, ran2, terms));
  await gates.rebuild(to);
  if (ofWork.refusal || refusal) return { ...judgement, refusal };
  const evidence = isUnverified ? "unverified" : isProven ? "proven" : "checked";
  return { ...judgement, flags: [...ofGates.flags, ...ofWork.flags], proven: ofWork.proven, evidence };
}
async function weigh(subject) {
  const { referee, terms } = subject;
  const none = { flags: [] };
  const ofOld = referee.config["test-changes"] === "allow" ? none : await checkOldTests(subject);
  if (ofOld.refusal) return ofOld;
  const ofNew = terms.merge ? none : await checkNewTests(subject);
  if (ofNew.refusal) return ofNew;
  return { flags: [...ofOld.flags, ...ofNew.flags, ...await flagShortcuts(subject)], proven: ofNew.proven };
}
async function withBaselineOf({ gates }, due, from, terms) {
  const isKnown = (gate) => isConstant(gate) || terms.scope === "clean" || terms.baseline.some(({ name }) => name === gate.name);
  const unseen = due.filter((gate) => !isKnown(gate));
  const runs = unseen.length > 0 ? await gates.run(terms.merge?.ours ?? from, unseen, { note: "before the work" }) : [];
  return { ...terms, baseline: [...terms.baseline, ...runs] };
}
async function turnsGreen({ gates }, from, ran2, terms) {
  if (ran2.project.some((run) => !isRed(run) && wasRed(run, terms))) return true;
  const own = ran2.verify.filter(({ command }) => !terms.baseline.some((gate) => gate.command === command));
  if (own.length === 0 || terms.merge) return false;
  return (await gates.run(from, own, { note: "old code, should fail", expectFailure: true })).some(isRed);
}
async function refuseUnclean(referee, tree, gates, terms) {
  if (terms.scope !== "clean" || !terms.isFinished || !terms.base) return void 0;
  const { failed } = await checkClean(referee, tree, terms.base, gates);
  return failed.length > 0 ? describeFailures(failed) : void 0;
}
function testCounts({ project, verify }, { baseline }) {
  const reportOf = (runs) => mergeReports(runs.map((run) => run.report));
  const report = reportOf(project) ?? reportOf(verify);
  const before = project.flatMap(
    (run) => baseline.find(({ name }) => name === run.name) ?? (isConstant(run) ? [] : run)
  );
  return report ? countsOf(report, reportOf(project) ? reportOf(before) : report) : null;
}
function refuseCode({ changes }) {
  const code = pathsOf(changes).filter((path) => !isDocumentation(path));
  return code.length > 0 ? { reason: `In explore mode only documentation may change. Put back: ${formatList(code)}.` } : void 0;
}

// src/project/python.ts
import { delimiter, dirname, join as join2 } from "node:path";
var MONOREPO_DEPTH = 2;
var MANIFESTS = "{pyproject.toml,setup.py}";
var WITH_PATHS = ["bin/*", "lib*/*/site-packages/{*.pth,*.egg-link,__editable__*.py,*.dist-info/direct_url.json}"];
var CODE_FOLDER = /\b(?:(?:where|from|python-source|module-root)\s*=|package[-_]dir\s*=(?:\s*\{?\s*(?:""|'')?\s*[=:])?)\s*\[?\s*["']?(\w[\w./-]*)/g;
function ownCodeFirst(root, env, depth = 0) {
  const own = projectsIn(root, depth).filter((folder) => folder === root || !hasEnvironment(folder)).flatMap(codeFoldersOf);
  return own.length > 0 ? { PYTHONPATH: [...own, env.PYTHONPATH].filter(Boolean).join(delimiter) } : {};
}
function hasPythonPackages(root) {
  return projectsIn(root, MONOREPO_DEPTH).length > 0;
}
function sharesPython(root) {
  return !hasEnvironment(root) && projectsIn(root, MONOREPO_DEPTH).some((folder) => !hasEnvironment(folder));
}
function projectsIn(root, depth) {
  const patterns = Array.from({ length: depth + 1 }, (_, level) => `${"*/".repeat(level)}${MANIFESTS}`);
  const ignore = ["**/{node_modules,test,tests,example,examples,fixtures}/**"];
  const manifests = globSync(patterns, { cwd: root, ignore }).sort();
  return [...new Set(manifests.map((path) => join2(root, dirname(path))))];
}
function hasEnvironment(folder) {
  return globSync("*/pyvenv.cfg", { cwd: folder, dot: true }).length > 0;
}
function codeFoldersOf(project) {
  const settings = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => readIfFile(join2(project, name))).join("\n");
  const named = [...settings.matchAll(CODE_FOLDER)].map(([, name]) => `${name}`);
  const folders = [.../* @__PURE__ */ new Set([...named, "src"])].map((name) => join2(project, name)).filter(exists);
  const hasPython = (cwd) => globSync(["*.py", "*/*.py", "*/*/*.py"], { cwd }).length > 0;
  return folders.some(hasPython) ? folders : [...folders, project];
}
function moveEnvironment(folder, from, to) {
  const [old, now] = [from, to].map((path) => Buffer.from(path).toString("latin1"));
  const named = new RegExp(`${old.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\w.-])`, "g");
  for (const path of globSync(WITH_PATHS, { cwd: folder, absolute: true, followSymbolicLinks: false })) {
    const file = readStored(path);
    if (!file || file.mode === "link" || file.content.includes(0)) continue;
    const text = file.content.toString("latin1").replace(named, () => now);
    writeStored(path, { ...file, content: Buffer.from(text, "latin1") });
  }
}

// src/referee/gates/bytecode.ts
import { join as join3, parse } from "node:path";
var NO_BYTECODE = { PYTHONDONTWRITEBYTECODE: "1" };
function removeBytecode(root, changes) {
  for (const { dir, name, ext } of changes.map(({ path }) => parse(join3(root, path)))) {
    const cache = join3(dir, "__pycache__");
    for (const file of ext === ".py" ? listFolder(cache) : [])
      if (file.startsWith(`${name}.`)) remove(join3(cache, file));
  }
}

// src/referee/gates/copies.ts
import { join as join4 } from "node:path";
function inCleanCopy({ checkout, executor }, options, use) {
  return inPlaceFor(
    checkout.root,
    async (root) => {
      await copyInto(root, checkout);
      await checkout.ignored.copyTo(root, options);
      return use(root);
    },
    executor.temp
  );
}
function inFullCopy({ checkout, executor }, use) {
  const { trees } = checkout;
  return inPlaceFor(
    checkout.root,
    async (root) => {
      await copyInto(root, checkout);
      await checkout.ignored.copyAllTo(root, false);
      let current = checkout.tree;
      return use(root, async (tree) => {
        for (const { path, mode, kind } of await trees.diff(current, tree)) {
          const content = mode.startsWith("100") && kind !== "deleted" ? await trees.read(tree, path) : void 0;
          replace(root, path, content, Number.parseInt(mode.slice(-3), 8));
        }
        replace(root, ".git/index", await indexOf(checkout, tree));
        current = tree;
      });
    },
    executor.temp
  );
}
function replace(root, path, content, mode) {
  const folders = path.split("/").map((_, depth, parts) => join4(root, ...parts.slice(0, depth)));
  for (const folder of folders) if (isLink(folder)) remove(folder);
  remove(join4(root, path));
  if (content) writeFile(join4(root, path), content, mode);
}
function indexOf({ git }, tree) {
  return inTemporaryFolder(async (folder) => {
    const index = join4(folder, "index");
    await git.with({ GIT_INDEX_FILE: index }).text(["read-tree", "--no-sparse-checkout", tree]);
    return readIfFile(index);
  });
}

// src/referee/gates/setup.ts
var Setup = class {
  #options;
  #installed;
  #isFirst = true;
  /** The dependencies that a clean checkout is given. */
  #remembered;
  #isOutputRedone;
  /** Whether what it makes depends on more than the lock files. */
  #followsCode = false;
  constructor(options) {
    this.#options = options;
  }
  /** Runs it, unless what this tree needs is installed. */
  async ensure(tree, env) {
    const { checkout, executor, withheld, onDrop, lead } = this.#options;
    await checkout.switchTo(tree);
    const command = this.command();
    const isInstalled = this.#isFirst && this.#options.isInstalled;
    this.#isFirst = false;
    if (!command) return void 0;
    const followsCode = (lead ?? this).#followsCode;
    const fingerprint = `${command} ${followsCode ? tree : await this.#dependencies()}`;
    const watchFrom = async (since) => {
      if (lead && !lead.#followsCode) this.#isOutputRedone = await checkout.ignored.watchOutput(since);
    };
    if (isInstalled && !followsCode) {
      this.#installed = fingerprint;
      await watchFrom(Number.POSITIVE_INFINITY);
    }
    if (fingerprint === this.#installed) return void 0;
    const startedAt = lead ? checkout.ignored.now() : 0;
    const { code, endedBy, output, hasServers } = await this.run(command, checkout.root, env);
    const full = code !== 0 && fullDisk(checkout.root, output);
    if (full) throw new RunError(full, output);
    const changed = checkout.leftAlone.addNew(await checkout.scan());
    onDrop(changed, "they were made while setup ran");
    await checkout.discard(changed);
    const mustRestart = env && hasServers;
    if (mustRestart) await executor.close();
    const hasPassed = code === 0 && !endedBy;
    this.#installed = hasPassed && !mustRestart ? fingerprint : void 0;
    if (hasPassed) return watchFrom(startedAt).then(() => this.#renewDependencies());
    const missing = withheld.filter((name) => !env?.[name]);
    const why = `It ran without ${formatList(missing)}: code that an agent can have changed never gets GitHub's token.`;
    const reason = `Setup (${command}) ${endedBy ? "did not end within gate-timeout" : "failed"}.`;
    return { reason: missing.length > 0 ? `${reason} ${why}` : reason, output };
  }
  /** What a worker's agent generates stays in its own tree, so the gates would judge its work with stale files. */
  noticeRedoneOutput() {
    const { lead, emit } = this.#options;
    if (!lead || lead.#followsCode || !this.#isOutputRedone?.()) return;
    lead.#followsCode = true;
    const message = 'An agent has made anew what "setup" installs or generates. From now on "setup" runs for each change.';
    emit({ type: "notice", level: "info", message });
  }
  repeat(tree) {
    this.#installed = void 0;
    return this.ensure(tree);
  }
  async remember() {
    if (this.#remembered !== void 0) return;
    this.#remembered = await this.#dependencies();
    await this.#options.checkout.ignored.remember();
  }
  async hasNewDependencies() {
    return await this.#dependencies() !== this.#remembered;
  }
  run(command, cwd, env) {
    const { executor, config, signal, emit } = this.#options;
    emit({ type: "command", name: "setup", command });
    const timeout = config["gate-timeout"];
    return executor.run({
      role: "setup",
      command: { script: command },
      cwd,
      env,
      startsServers: true,
      timeout,
      signal
    });
  }
  /** What `setup` installs for a new lock file is not an agent's doing. */
  async #renewDependencies() {
    if (this.#remembered === void 0) return;
    const now = await this.#dependencies();
    if (now !== this.#remembered) await this.#options.checkout.ignored.rememberDependencies();
    this.#remembered = now;
  }
  command() {
    const { config, detectsSetup, checkout } = this.#options;
    return config.setup ?? (detectsSetup ? detectProject(checkout.root).setup : void 0);
  }
  async #dependencies() {
    const { root, git } = this.#options.checkout;
    return dependencyFingerprint(root, await git.list(["ls-files", "-z"]));
  }
};

// src/referee/gates/runner.ts
var CheckoutRunner = class _CheckoutRunner {
  #options;
  /** Files that a gate has been seen to create, such as coverage reports. */
  #byProducts = /* @__PURE__ */ new Set();
  #setup;
  /** The last trial that built something, unless a run on the work has since. */
  #built;
  constructor(options) {
    this.#options = options;
    this.#setup = new Setup({
      ...options,
      lead: options.judge instanceof _CheckoutRunner ? options.judge.#setup : void 0
    });
  }
  async projectGates(tree, seen) {
    const { checkout, config } = this.#options;
    await checkout.switchTo(tree);
    return gatesOf(config, checkout.root, seen);
  }
  setUp(tree, env) {
    return this.#setup.ensure(tree, env);
  }
  setUpAgain(tree) {
    return this.#setup.repeat(tree);
  }
  noticeRedoneSetup() {
    this.#setup.noticeRedoneOutput();
  }
  async run(whole, gates, round = {}) {
    const { checkout, onDrop } = this.#options;
    const tree = round.note ? await this.#forTrial(whole, round) : whole;
    if (round.note) removeBytecode(checkout.root, await checkout.trees.diff(checkout.tree, tree));
    await checkout.switchTo(tree);
    checkout.sharedIndex.share(tree);
    const startedAt = round.note ? checkout.ignored.now() : void 0;
    let created = [];
    const runs = [];
    let fault;
    for (const gate of gates) {
      const inspect = async () => {
        const changes = await checkout.scan();
        const changed = changes.filter(({ kind }) => kind !== "added");
        created = changes.filter(({ kind }) => kind === "added");
        onDrop(changed, `they were made while the gate "${gate.name}" ran`);
        await checkout.discard(changed);
        return pathsOf(changed);
      };
      const run = await this.#runGate(gate, { ...round, inspect }, checkout.root, round.note ? NO_BYTECODE : {});
      const full = isRed(run) && fullDisk(checkout.root, run.output);
      if (full) fault ??= new RunError(full, run.output);
      runs.push(run);
    }
    const unknown = created.filter(({ path }) => !this.#byProducts.has(path));
    onDrop(unknown, "what a gate writes is not committed");
    if (!round.note) for (const { path } of unknown) this.#byProducts.add(path);
    await checkout.discard(created);
    if (startedAt === void 0) this.#built = void 0;
    else if (await checkout.ignored.hasBuiltSince(startedAt)) this.#built = { tree: whole, gates, round };
    if (fault) throw fault;
    return runs;
  }
  async rebuild(tree) {
    const built = this.#built;
    if (built && built.tree !== tree)
      await this.run(tree, built.gates, { ...built.round, note: "to build again", expectFailure: true });
  }
  async inCopy(start, use) {
    const { checkout, env } = this.#options;
    await checkout.switchTo(start);
    return inFullCopy(
      this.#options,
      (root, switchTo) => use(async (tree, gates, round = {}) => {
        await switchTo(await checkout.trees.without(tree, round.leftOut ?? []));
        const runs = [];
        const own = { ...NO_BYTECODE, ...ownCodeFirst(root, env) };
        for (const gate of gates) runs.push(await this.#runGate(gate, round, root, own));
        return runs;
      })
    );
  }
  async runClean(tree, gates, note) {
    const { checkout, executor, env, signal } = this.#options;
    await checkout.switchTo(await this.#forTrial(tree, {}));
    const setup = this.#setup.command();
    const hasNewDependencies = await this.#setup.hasNewDependencies();
    const runIn = async (root) => {
      const runs = [];
      for (const gate of gates) runs.push(await this.#runGate(gate, { note }, root, ownCodeFirst(root, env)));
      return runs;
    };
    const first = await inCleanCopy(this.#options, { hasNewDependencies, willInstall: false }, runIn);
    if (!setup || !first.some(isRed) || signal.aborted) return first;
    const second = await inCleanCopy(this.#options, { hasNewDependencies: false, willInstall: true }, async (root) => {
      const runs = (await this.#setup.run(setup, root)).code === 0 ? await runIn(root) : void 0;
      await executor.close();
      return runs;
    });
    await this.#setup.repeat(tree);
    return second ?? first;
  }
  remember() {
    return this.#setup.remember();
  }
  newIgnored() {
    return this.#options.checkout.ignored.changed();
  }
  async filesWith(tree, texts) {
    const { checkout } = this.#options;
    const lines = texts.filter((text) => text && !text.includes("\n"));
    if (lines.length === 0) return [];
    await checkout.switchTo(tree);
    const { stdout } = await checkout.git.run(
      ["grep", "-I", "-l", "-z", "--fixed-strings", "-f", "-"],
      lines.join("\n")
    );
    return stdout.toString().split("\0").slice(0, -1);
  }
  isByProduct({ path, kind }) {
    if (this.#options.judge) return this.#options.judge.isByProduct({ path, kind });
    return kind === "added" && this.#byProducts.has(path) && !isDependencyFile(path);
  }
  /** It keeps the work's ignore rules. Without them, what they hide would count as a gate's files, and be deleted. */
  async #forTrial(tree, { leftOut = [] }) {
    const { trees, tree: current } = this.#options.checkout;
    const rules = pathsOf(await trees.diff(tree, current)).filter((path) => /(^|\/)\.gitignore$/.test(path));
    return trees.without(await trees.withPathsFrom(tree, current, rules), leftOut);
  }
  async #runGate(gate, round, cwd, env) {
    const { executor, config, signal, emit } = this.#options;
    emit({ type: "command", name: gate.name, command: gate.command, note: round.note });
    const start = (question) => runWithReport(executor, { ...question, cwd, env, signal });
    const run = await runGate(gate, { ...round, config, start });
    const name = round.note ? `${gate.name} (${round.note})` : gate.name;
    const output = round.expectFailure ? "" : run.output;
    if (!signal.aborted)
      emit({ type: "gate", name, status: run.status, seconds: run.seconds, output, note: round.note });
    return run;
  }
};

// src/loop/workspace/drops.ts
import { join as join5 } from "node:path";
function announceDrop({ workspace, paths: own, emit }, changes, why) {
  if (changes.length === 0) return;
  const paths = pathsOf(changes);
  const folder = workspace.onRunner ? void 0 : copy(workspace, paths);
  const message = `Changes to ${formatList(paths)} were dropped: ${why}.${folder ? ` A copy is in ${folder}.` : ""}`;
  const repeat = folder !== void 0 && paths.includes(`${own?.plan}`);
  emit({ type: "notice", level: "info", message: workspace.environments.secrets.redact(message), repeat });
}
function copy({ checkout: { root }, transcript, environments }, paths) {
  const folder = join5(transcript.folder, `dropped-${Date.now()}`);
  const files = paths.map((path) => ({ path, size: sizeOf(join5(root, path)) })).sort((a, b) => a.size - b.size);
  let room = Math.min(LIMITS.workBytes, freeBytes(transcript.folder) / 2);
  let hasCopied = false;
  for (const { path, size } of files) {
    room -= size;
    const content = room < 0 ? void 0 : readStored(join5(root, path))?.content;
    if (!content || environments.secrets.foundIn(content)) continue;
    writeFile(join5(folder, path), content);
    hasCopied = true;
  }
  return hasCopied ? folder : void 0;
}

// src/loop/workspace/referee.ts
function openReferee(options, setup) {
  const { workspace, config, signal, emit } = options;
  const { checkout, executor, environments } = workspace;
  const gates = new CheckoutRunner({
    ...{ checkout, executor, config, signal, emit, ...setup },
    env: environments.project,
    withheld: Object.keys(environments.withheld),
    onDrop: (changes, why) => announceDrop(options, changes, why)
  });
  return { config, trees: checkout.trees, gates };
}
function setupRules(config, { onRunner }) {
  const isOnDemand = !onRunner && config.parallel > 1 && config.setup === void 0;
  return { detectsSetup: onRunner || isOnDemand, isInstalled: isOnDemand };
}

// src/git/checkout/lock.ts
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
import { join as join6 } from "node:path";
async function lockRepository({ privateDir }) {
  const claim = join6(privateDir, "lock");
  makeFolder(privateDir);
  const release = await (0, import_proper_lockfile.lock)(privateDir, {
    lockfilePath: `${claim}.checking`,
    retries: { retries: 20, minTimeout: 20, maxTimeout: 1e3 }
  });
  try {
    const [pid, identity] = `${readIfFile(claim)}`.split(" ");
    if (identity && processIdentity(Number(pid)) === identity)
      throw new InputError(
        `Another Ralph run (process ${pid}) is working in this repository. Wait for it, or stop it.`
      );
    writeFile(claim, `${process.pid} ${processIdentity(process.pid)}`);
  } finally {
    await release();
  }
  return () => remove(claim);
}

// src/loop/workspace/workspace.ts
import { join as join7 } from "node:path";
async function openWorkspace(options) {
  const { repository, environments, config, runner, worker, emit } = options;
  const unlock = worker ? () => {
  } : await lockRepository(repository);
  const transcript = new Transcript(options.logFolder);
  const marker = worker?.of.marker ?? markerVariable();
  const number = worker?.number ?? (config.parallel > 1 ? config.parallel + 1 : 1);
  let opened;
  try {
    opened = await openExecutor({
      ...{ root: repository.root, repository, environments, config, transcript },
      isolation: worker?.of.isolation,
      onRunner: runner !== void 0 || options.isJob === true,
      // On a runner nothing but Ralph can download an LFS file, and that must not fail the agent's git.
      gitSettings: runner && [...runner.gitSettings, ["lfs.skipDownloadErrors", "true"]],
      env: { [marker]: "1", RALPH_WORKER: `${number}` },
      notice: (level, message) => emit({ type: "notice", level, message: environments.secrets.redact(message) })
    });
    return await open(options, { opened, transcript, marker, unlock });
  } catch (error) {
    await opened?.close();
    unlock();
    throw error;
  }
}
async function open(options, {
  opened,
  transcript,
  marker,
  unlock
}) {
  const { repository, environments, config, runner, emit } = options;
  const { executor, sandbox, shortfall } = opened;
  const warn = (message) => emit({ type: "notice", level: "warning", message, repeat: true });
  const env = sandbox ? dependenciesLast(environments.project) : environments.project;
  const claim = options.worker?.claim ?? await claimCheckout({ ...options, env, warn, isStrict: sandbox !== void 0 });
  const { checkout, keptEdits } = claim;
  const firstTree = checkout.tree;
  if (shortfall) emit({ type: "notice", ...shortfall });
  transcript.open(options.worker ? `worker-${options.worker.number}` : "start");
  const onClash = (path) => announceDrop({ workspace, emit }, [{ path }], "they run into an edit that is not to be committed");
  let handedBack;
  const handBack = async () => {
    await executor.close();
    const older = await checkout.untracked.putBack(
      checkout.git,
      async () => pathsOf(await checkout.trees.diff(firstTree, checkout.tree))
    );
    for (const copy2 of older) warn(`A file that the work untracked has been written anew. The old one is in ${copy2}.`);
    await keptEdits.apply();
    for (const [path, content] of runner ? [] : keptEdits.overridden) {
      const copy2 = join7(transcript.folder, `dropped-${Date.now()}`, path);
      writeFile(copy2, content);
      warn(`The work has deleted or replaced ${path}. Your edit to it is in ${copy2}.`);
    }
  };
  let noted = {};
  const note = (news) => {
    const { branch, head, guard, leftAlone } = checkout;
    noted = { ...noted, ...news };
    noteInFlight(repository, { branch, head, marker, guarded: guard.files, leftAlone: leftAlone.paths, ...noted });
  };
  const workspace = {
    ...{ ...claim, options, marker, isolation: opened.isolation, environments, transcript },
    executor: {
      ...executor,
      async run(job) {
        const submodules = sandbox && await checkout.submodules.folders();
        const python = config.parallel > 1 && ownCodeFirst(job.cwd ?? repository.root, environments.project, MONOREPO_DEPTH);
        return keptEdits.during(() => executor.run({ ...job, env: { ...python, ...job.env }, submodules }), onClash);
      }
    },
    sandbox,
    async allowRegistries(commit) {
      if (!sandbox) return;
      const hosts = await allowRegistries(sandbox, {
        trees: checkout.trees,
        commit,
        config,
        env: environments.project,
        temp: executor.temp
      });
      const reached = [...hosts, ...config.network ?? []].join(", ") || "only the model";
      emit({ type: "notice", level: "info", message: `The sandbox reaches ${reached}.` });
    },
    onRunner: runner !== void 0,
    checkpoint: (work) => note({ work }),
    noteWorkers: (workers) => note({ workers }),
    handBack: () => handedBack ??= handBack().catch(
      (error) => warn(`The checkout could not be tidied up: ${messageOf(error)}`)
    ),
    async close() {
      await workspace.handBack();
      transcript.close();
      await opened.close();
      checkout.ignored.forget();
      forgetInFlight(repository);
      unlock();
    }
  };
  return workspace;
}

export {
  failedStart,
  eventLine,
  announceDrop,
  checkClean,
  countTests,
  judge,
  ownCodeFirst,
  hasPythonPackages,
  sharesPython,
  moveEnvironment,
  openReferee,
  setupRules,
  lockRepository,
  openWorkspace
};
