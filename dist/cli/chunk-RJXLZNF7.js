import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  eventLine,
  failedStart,
  judge,
  measure,
  openCase,
  unlessCancelled,
  workBetween
} from "./chunk-NP52ZNYX.js";
import {
  answerable,
  areGapsStale,
  currentPlan,
  format1Journal,
  format1Patch,
  hasEndedDone,
  isAnsweredBy,
  isFormat1File,
  isMeant,
  isQuestion,
  knownAsTask,
  lastRunOf,
  migrateJournal,
  openGaps,
  overviewOf,
  parseJournal,
  printRecord,
  remarkNotes,
  remarksOf,
  repliesTo,
  resumesUsed,
  spentRequests,
  unwrittenTasks,
  wasHeard,
  withoutHiddenText
} from "./chunk-Y7MGKZNI.js";
import {
  runThroughProxy
} from "./chunk-6F3NJDRN.js";
import {
  branchToWorkOn,
  unfinishedOperation
} from "./chunk-AY25QA6A.js";
import {
  isDocumentation,
  pathKinds
} from "./chunk-ZA4HFVW5.js";
import {
  ATTRIBUTES,
  DISK_IS_FULL,
  JUJUTSU,
  KeptEdits,
  NEVER_COMMITTED,
  NO_BRANCH,
  NO_SPACE,
  RAW_DIFF,
  RunFolder,
  TreeRunner,
  Trees,
  Workspace,
  Worktree,
  addressesIn,
  agentHomes,
  authorOf,
  buildFoldersOf,
  builds,
  changedByIterations,
  checkSigning,
  chooseAgent,
  cliOf,
  commandsOf,
  commitLog,
  configuredGates,
  convertLfsFiles,
  currentLog,
  describeFailures,
  detectSetup,
  findLog,
  frontEndOf,
  fullDisk,
  globSync,
  hasKnownCost,
  isConstant,
  isDependencyFile,
  isRed,
  isWithoutItsLog,
  iterationCommits,
  localLogRef,
  makeCommit,
  modeText,
  needsOwnAttributes,
  parseRawDiff,
  pathsOf,
  readLog,
  readStateFolder,
  removalOf,
  removeAll,
  render,
  setOtherLogAside,
  setupError,
  signsCommits,
  uncommittedPaths,
  withExpected,
  withIdentity,
  withRuns,
  withoutOthersKeys
} from "./chunk-S224IG25.js";
import {
  LINE_BREAK,
  PlannerNeeded,
  appendToDocument,
  boxesInText,
  contentOf,
  exists,
  forAttempt,
  forEachAgent,
  forPhase,
  fromDocument,
  inTemporaryFolder,
  isLink,
  listFolder,
  makeFolder,
  modifiedAt,
  passesLink,
  quoted,
  readIfFile,
  readPlan,
  readPlanFile,
  readStored,
  remove,
  sizeOf,
  statIfThere,
  toDocument,
  withAdded,
  writeFile,
  writeInside,
  writePlan,
  writeStored
} from "./chunk-IEDS6MCA.js";
import {
  NO_TASK,
  areAlike,
  currentTask,
  digestOf,
  isClosed,
  knownTasks,
  markAfter,
  nextTaskId,
  recognise,
  taskListFor,
  toKnown,
  trackTasks
} from "./chunk-3BM27WXO.js";
import {
  describeCheck,
  flagText,
  isGap
} from "./chunk-ZN3XUBDX.js";
import {
  freeTasks,
  inSequence
} from "./chunk-CR762ZFD.js";
import {
  LIMITS,
  LOG,
  LOG_REFS,
  byteLines,
  checkSize,
  decode,
  formatBytes,
  isStateFile,
  logRefOf,
  plainSpaces,
  rewrite,
  unicodeEscape
} from "./chunk-H6573VFS.js";
import {
  fence,
  plainLine
} from "./chunk-HY6AYFKD.js";
import {
  blockedHosts,
  blockedMessage
} from "./chunk-QLPY4TZC.js";
import {
  detectedGates,
  failedTries,
  isPersonsRequest,
  isWithin,
  recordsOf,
  since,
  triesAt,
  unjudgedAttempts
} from "./chunk-PDKIIB3O.js";
import {
  commitsCode,
  costsAttempt,
  ticks
} from "./chunk-K5I6C5XM.js";
import {
  coerce_exports
} from "./chunk-FKIOT26O.js";
import {
  totalsOf
} from "./chunk-J45XX5AI.js";
import {
  head,
  oneLine,
  tail,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  MODES,
  RunError,
  WORKFLOW_PATH,
  capture,
  findExecutable,
  processIdentity,
  suggest
} from "./chunk-MWCTTZME.js";
import {
  formatCost,
  formatList,
  formatSeconds,
  formatTime,
  plural,
  shortSha
} from "./chunk-JFZY25IC.js";
import {
  _enum,
  array,
  boolean,
  number,
  object,
  string,
  union
} from "./chunk-HE77BTRF.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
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
        var copy = { __proto__: getPrototypeOf(obj) };
      else
        var copy = /* @__PURE__ */ Object.create(null);
      Object.getOwnPropertyNames(obj).forEach(function(key) {
        Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(obj, key));
      });
      return copy;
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
        open(that.path, that.flags, that.mode, function(err, fd) {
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
        open(that.path, that.flags, that.mode, function(err, fd) {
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
      fs2.open = open;
      function open(path, flags, mode, cb) {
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
          load2();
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
      load2 = function load3() {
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
      module.exports.load = load2;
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
    var load2;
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
      return (...args) => new Promise((resolve2, reject) => {
        args.push((err, result) => {
          if (err) {
            reject(err);
          } else {
            resolve2(result);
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

// src/journal/settled.ts
function doubtId({ kind, subject }) {
  return `${kind} ${digestOf(subject)}`;
}
function openDoubts({ plan, journal }) {
  if (!plan || plan.doubts.length === 0) return [];
  const recorded = journal.flatMap((record) => "settled" in record && record.settled || []);
  const settled = /* @__PURE__ */ new Set([...recorded, ...inheritedDoubts({ plan, journal })]);
  return plan.doubts.filter((doubt) => !settled.has(doubtId(doubt)));
}
function inheritedDoubts({ plan, journal }) {
  if (!plan || journal.some((record) => record.type === "started" && record.settled)) return [];
  const isUnderWay = journal.some((record) => "phase" in record && record.phase === "build");
  const known = new Set(knownTasks(journal).map(({ title }) => title));
  return isUnderWay && plan.tasks.every(({ title }) => known.has(title)) ? plan.doubts.map(doubtId) : [];
}

// src/plan/rewrite.ts
var MOST_NAMED = 20;
function faultInRewrite(old, plan, hasGuidance) {
  const isDoubted = ({ line }) => old.doubts.some((doubt) => isAbout(doubt, line));
  const boxes = plan.boxes();
  const ticked = titlesOf(boxes.filter(({ isTicked }) => isTicked));
  const wereTicked = old.boxes.filter(({ isTicked }) => isTicked);
  const wereOpen = old.boxes.filter(({ isTicked }) => !isTicked);
  const unticked = missing(titlesOf(wereTicked.filter((box) => !isDoubted(box))), ticked, { isExact: true });
  if (unticked.length > 0) return `Keep these boxes ticked, with their words unchanged: ${listed(unticked)}.`;
  const unearned = missing(ticked, titlesOf(wereTicked), { isExact: true });
  if (unearned.length > 0) return `Only the loop ticks, so leave these open: ${listed(unearned)}.`;
  const lost = missing(titlesOf(wereOpen), untickedLines(plan, boxes));
  if (lost.length > 0)
    return `These open boxes are not accounted for. Keep each on a line of its own, with its words unchanged: ${listed(lost)}.`;
  if (hasGuidance) return void 0;
  const work2 = linesOfWork(plan, boxes);
  const putOff = missing(titlesOf(wereOpen.filter((box) => box.isWork && !isDoubted(box))), work2);
  if (putOff.length > 0) return `Keep these as open tasks, as their steps, or as criteria: ${listed(putOff)}.`;
  const reopened = reopenedTasks(old.tasks, plan.tasks);
  if (reopened.length > 0) return `These were skipped or blocked, and must stay so: ${listed(reopened)}.`;
  const unchecked = lostChecks(old, plan, work2);
  if (unchecked.length > 0) return `Keep what the work is checked by: ${listed(unchecked)}.`;
  const kept = wordsOf(plan.text);
  const dropped = doubtedWork(old).filter((line) => !kept.includes(wordsOf(line)));
  const hasNewTask = missing(titlesOf(plan.tasks), titlesOf(old.tasks), { isExact: true }).length > 0;
  if (dropped.length > 0 && !hasNewTask) return `Do not settle a doubt by deleting work: ${listed(dropped)}.`;
  return void 0;
}
function droppedLines(old, plan) {
  const kept = wordsOf(plan.text);
  const work2 = wordsOf(linesOfWork(plan, plan.boxes()).join("\n"));
  const lines = old.text.split(LINE_BREAK);
  const orders = old.doubts.flatMap(({ kind, line }) => kind === "order" ? contentOf(lines[line] ?? "") : []);
  const notes = old.tasks.flatMap(({ state, details }) => state === "open" ? details.split("\n").map(contentOf) : []);
  const isOrderKept = plan.tasks.some(({ after }) => after) || !isSameOrder(old.tasks, plan.tasks);
  const gone = [...notes.filter((note) => !orders.includes(note)), ...isOrderKept ? [] : orders].filter(
    (line) => wordsOf(line).trim() && !kept.includes(wordsOf(line))
  );
  return [.../* @__PURE__ */ new Set([...doubtedWork(old).filter((line) => !work2.includes(wordsOf(line))), ...gone])];
}
function isSameOrder(before, after) {
  return titlesOf(before).join("\n") === titlesOf(after).join("\n");
}
function lostChecks(old, plan, work2) {
  const commandsOf2 = (tasks) => tasks.flatMap(({ state, verify }) => state === "open" ? verify : []);
  const kept = commandsOf2(plan.tasks);
  return [...commandsOf2(old.tasks).filter((command) => !kept.includes(command)), ...missing(old.criteria, work2)];
}
function doubtedWork(old) {
  const lines = old.text.split(LINE_BREAK);
  const stretches = old.doubts.flatMap(({ kind, line, end }) => {
    if (kind === "unread") return lines.slice(line, end);
    return kind === "boxless" || kind === "task-tags" ? lines.slice(Math.min(line + 1, end - 1), end) : [];
  });
  return stretches.map((line) => contentOf(line.replace(/<[^<>]*>|^\s*```.*/g, "")).replace(/^\W*todo\W*/i, "")).filter((line) => wordsOf(line).trim());
}
function warningsOfDropped(lines) {
  return lines.length > 0 ? [`After the rewrite, no task has these words of the original plan: ${listed(lines)}.`] : [];
}
function listed(titles) {
  return formatList(titles.map(quoted), MOST_NAMED);
}
function isAbout({ kind, line, end }, index) {
  return (kind === "not-work" || kind === "state") && line <= index && index < end;
}
function untickedLines({ text: text2 }, boxes) {
  const boxed = new Set(boxes.map(({ line }) => line));
  const others = text2.split(LINE_BREAK).filter((_, index) => !boxed.has(index));
  return [...titlesOf(boxes.filter(({ isTicked }) => !isTicked)), ...others];
}
function linesOfWork({ tasks, criteria }, boxes) {
  const unfinished = tasks.filter(({ state }) => state === "open" || state === "blocked");
  const boxed = new Set(boxes.map(({ title }) => title));
  const notes = unfinished.flatMap(({ title, details }) => [title, ...details.split("\n").map(contentOf)]);
  return [
    ...titlesOf(boxes.filter(({ isWork }) => isWork)),
    ...notes.filter((note) => !boxed.has(note) && !note.startsWith("~")),
    ...criteria
  ];
}
function reopenedTasks(before, after) {
  const open = (tasks) => titlesOf(tasks.filter(({ state }) => state === "open"));
  const held = new Set(titlesOf(before.filter(({ state }) => state === "skipped" || state === "blocked")));
  return missing(open(after), open(before), { isExact: true }).filter((title) => held.has(title));
}
function missing(titles, lines, { isExact = false } = {}) {
  const free = lines.map(wordsOf);
  const take2 = (matches) => {
    const index = free.findIndex(matches);
    if (index >= 0) free.splice(index, 1);
    return index >= 0;
  };
  const left = titles.filter((title) => {
    const words2 = wordsOf(title);
    return words2.trim() && !take2((line) => line === words2);
  });
  if (isExact) return left;
  return left.toSorted((one, other) => other.length - one.length).filter((title) => {
    const words2 = wordsOf(title);
    return !take2((line) => line.includes(words2));
  });
}
function titlesOf(items) {
  return items.map(({ title }) => title);
}
function wordsOf(text2) {
  return ` ${text2.toLowerCase()} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}

// src/journal/plan-warnings.ts
function warningsOf({ plan, journal }) {
  const open = new Set(openDoubts({ plan, journal }));
  const settled = plan?.doubts.filter((doubt) => !open.has(doubt)) ?? [];
  const work2 = since(
    journal,
    (record) => record.type === "stopped" && record.outcome === "done" && record !== journal.at(-1)
  );
  const dropped = recordsOf(work2, "iteration").flatMap((record) => record.dropped ?? []);
  return [...warningsOfDropped(dropped), ...settled.map(({ message }) => message), ...plan?.warnings ?? []];
}

// src/journal/review-checks.ts
function latestChecks(journal) {
  return journal.flatMap((record) => hasChecks(record) ? [record.checks] : []).at(-1) ?? [];
}
function areChecksStale(journal) {
  const last = journal.findLastIndex(hasChecks);
  const ofChecks = new Set(
    recordsOf(journal, "task").flatMap(({ requirement, taskId }) => requirement ? taskId : [])
  );
  const isNews = (record) => commitsCode(record.result) || record.result === "no-change" && ofChecks.has(record.taskId) && !isDispute(record);
  return last >= 0 && recordsOf(journal.slice(last), "iteration").some(isNews);
}
function unmetChecks(checks, tasks) {
  const isTakenUp = (check) => disputeOf(check, tasks) !== void 0 || tasksOf(check, tasks).some(({ state }) => state !== "done");
  return checks.filter((check) => check.head === "failed" && !isTakenUp(check));
}
function checkOf({ origin }, journal) {
  if (!origin?.requirement) return void 0;
  return latestChecks(journal).find(({ requirement }) => requirement === origin.requirement);
}
function tasksOf({ requirement }, tasks) {
  return tasks.filter(({ origin }) => origin?.requirement === requirement);
}
function disputeOf(check, tasks) {
  const last = check.head === "failed" ? tasksOf(check, tasks).at(-1)?.history.at(-1) : void 0;
  return last && isDispute(last) ? last.summary ?? last.lastWords ?? "It gave no reason." : void 0;
}
function hasChecks(record) {
  return "checks" in record && record.checks !== void 0;
}
function isDispute({ flags = [] }) {
  return flags.some(({ kind }) => kind === "disputed");
}

// src/loop/files.ts
function parseFiles(paths, onBranch, log) {
  const journal = parseJournal(log.get(LOG.journal)?.toString() ?? "", `The log's ${LOG.journal}`);
  const isCleanedUp = (log.has(LOG.spec) || log.has(LOG.plan)) && ![...onBranch.keys()].some((path) => isInFolder(path, paths));
  const kept = isCleanedUp ? log : void 0;
  const spec = onBranch.get(paths.spec) ?? kept?.get(LOG.spec);
  const planFile = onBranch.get(paths.plan) ?? kept?.get(LOG.plan);
  const files = { paths, spec, planFile, isCleanedUp, log, journal, tasks: [] };
  try {
    const current = currentPlan(planFile, paths.plan, journal);
    if (!current) return files;
    return { ...files, planFile: current.bytes, plan: current.plan, tasks: trackTasks(current.plan.tasks, journal) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...files, planFault: error };
  }
}
function textOf(content) {
  return content ? decode(content) : "";
}
function isInFolder(path, { folder }) {
  return path.startsWith(`${folder}/`);
}
function isPlanInLog({ isCleanedUp, paths }) {
  return isCleanedUp && isInFolder(paths.plan, paths);
}

// src/loop/unfit-plan.ts
var SHOWN = { tasks: 8, titleLength: 80, doubts: 5, doubtLength: 420 };
var IN_DOUBT = "The plan is in doubt, so nothing is built from it.";
function unfitPlanStop(files) {
  const { planFault, tasks } = files;
  if (planFault)
    return { outcome: "waiting", cause: "bad-plan", reason: `The plan needs fixing. ${planFault.message}` };
  const doubts = openDoubts(files);
  if (doubts.length === 0) return void 0;
  return { outcome: "waiting", cause: "plan-in-doubt", reason: IN_DOUBT, detail: describeReading(tasks, doubts) };
}
function refuseUnfitPlan(files) {
  if (files.planFault) throw files.planFault;
  const doubts = openDoubts(files);
  if (doubts.length > 0) throw doubtError(files.tasks, doubts);
}
function doubtError(tasks, doubts) {
  return new PlannerNeeded(`${IN_DOUBT}

${describeReading(tasks, doubts)}`);
}
function planToRewrite(files) {
  const { plan, planFault, tasks } = files;
  const text2 = textOf(files.planFile);
  const doubts = openDoubts(files);
  if (planFault) return { text: text2, tasks, doubts, criteria: [], boxes: boxesInText(text2) };
  return plan && doubts.length > 0 ? { text: text2, tasks, doubts, criteria: plan.criteria, boxes: plan.boxes() } : void 0;
}
function describeReading(tasks, doubts) {
  const open = inSequence(tasks).flatMap((index) => tasks[index]?.state === "open" ? tasks[index] : []);
  const titles = open.map(({ title }) => `[ ] ${oneLine(title, SHOWN.titleLength)}`);
  const messages = doubts.map(({ message }) => oneLine(message, SHOWN.doubtLength));
  return [
    `Ralph reads ${plural(tasks.length, "task")}, ${open.length > 0 ? `and would build ${open.length}:` : "and none is open."}`,
    ...firstOf(titles, SHOWN.tasks),
    "",
    "Its doubts:",
    ...firstOf(messages, SHOWN.doubts)
  ].join("\n");
}
function firstOf(lines, most) {
  const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
  return [...lines.slice(0, most), ...rest].map((line) => `  ${line}`);
}

// src/loop/local.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { posix as posix5 } from "node:path";

// src/workspace/checkout/local-branch.ts
import { join } from "node:path";

// src/git/refs.ts
async function updateRefs(git, commands) {
  const transaction = ["start", ...commands, "commit", ""].join("\n");
  await git.batch(["update-ref", "--create-reflog", "--stdin"], transaction, "commit: ok\n");
}

// src/workspace/checkout/waiting.ts
var BOOKMARKS = "refs/heads/ralph-work/";
function workRefOf(logRef) {
  if (logRef.endsWith(`@${NO_BRANCH}`)) return logRef.replace(LOG_REFS, BOOKMARKS).replace(/@\w+$/, "");
  return logRef.replace(LOG_REFS, "refs/ralph/work/");
}
async function hasStartOf(git, ref, commit) {
  const first = (await git.ask(["rev-list", "--walk-reflogs", ref, "--"]))?.split("\n").at(-1);
  return Boolean(first) && git.isAncestor(`${first}^`, commit);
}
async function findWaitingWork(git, logRef, head2) {
  const own = workRefOf(logRef);
  const refs = await git.text(["for-each-ref", "--format=%(refname)", own, own.replace(/(@[^@]*)?$/, "@*")]);
  for (const ref of refs.split("\n").filter(Boolean)) {
    if (await git.isAncestor(ref, head2)) continue;
    if (ref === own) return ref;
    const branch = decodeURIComponent(ref.slice(ref.lastIndexOf("@") + 1));
    if (!await git.commitOf(`refs/heads/${branch}`) && await hasStartOf(git, ref, head2)) return ref;
  }
  return void 0;
}
function howToGet(ref, where, frontEnd) {
  if (frontEnd) {
    const name = ref.replace("refs/heads/", "");
    const get2 = `${frontEnd.rebaseCommand} ${name}`;
    return `The work is safe at the bookmark ${name}. To get it, run "${get2}". If you do not want it, run "${frontEnd.deleteCommand} ${name}".`;
  }
  const merge = `git merge --no-overwrite-ignore ${ref}`;
  const get = `To get it, move away what is in its way, or commit that if you want both, and run "${merge}" on ${where}.`;
  return `The work is safe in ${ref}. ${get} If you do not want it, or have taken it another way, run "git update-ref -d ${ref}".`;
}

// src/workspace/checkout/local-branch.ts
var FAST_FORWARD = [
  "merge",
  "--ff-only",
  "--quiet",
  "--no-overwrite-ignore",
  "--no-autostash",
  "--no-verify-signatures"
];
var LocalBranch = class {
  logRef;
  #options;
  #git;
  #workRef;
  #lastHead;
  #obstacle;
  /** The paths that have changed in the checkout, and those of them that are submodules. */
  #delivered = /* @__PURE__ */ new Map();
  constructor(options) {
    this.logRef = options.logRef;
    this.#options = options;
    this.#git = options.repository.git;
    this.#workRef = workRefOf(options.logRef);
  }
  async fetch() {
    const head2 = await this.head();
    return head2 === void 0 ? void 0 : { head: head2, log: await findLog(this.#git, this.logRef, head2) };
  }
  async publish({ from, commit, commitLog: commitLog2 }) {
    const head2 = commit ?? from.head;
    const [log, refs] = await Promise.all([commitLog2(head2), commit === void 0 ? void 0 : this.#readRefs()]);
    if (refs && await this.#headOf(refs) !== from.head) return void 0;
    const updates = [`update ${this.logRef} ${log}`, ...commit ? [`update ${this.#workRef} ${commit}`] : []];
    await updateRefs(this.#git, updates);
    this.#lastHead = head2;
    if (refs) await this.#deliver(head2, refs);
    return { head: head2, log };
  }
  async checkSigning() {
  }
  async tryOut() {
  }
  async rescue(commit) {
    const branch = `ralph-rescued-${shortSha(commit)}`;
    await this.#git.text(["update-ref", `refs/heads/${branch}`, commit]);
    return { branch };
  }
  /** Gives the branch what is waiting for it, if it will take that now. Returns whether that has moved it. */
  async catchUp() {
    const refs = await this.#readRefs();
    if (!refs.waiting) return false;
    await this.#deliver(refs.waiting, refs);
    return (await this.#readRefs()).tip !== refs.tip;
  }
  /** Why the branch has not taken the latest commit. */
  get obstacle() {
    return this.#obstacle;
  }
  /** What the person has to do, now that the run has ended. */
  stepsLeft() {
    const { repository, branch, setup, workingCopy } = this.#options;
    const steps = [];
    if (this.#obstacle !== void 0)
      steps.push(
        `${workingCopy ? "The working copy" : branch} could not take the latest work (${this.#obstacle}), so your files are as you left them. ${howToGet(this.#workRef, branch, workingCopy?.frontEnd)}`
      );
    if (this.logRef === logRefOf(branch))
      steps.push(`To hand the work back to its pull request, run "git push --atomic origin HEAD ${this.logRef}".`);
    const manifests = [...this.#delivered.keys()].filter((path) => isDependencyFile(path));
    const install = manifests.length > 0 && (setup ?? detectSetup(repository.root));
    if (install)
      steps.push(`The work changed ${formatList(manifests)}. To install that here, run "${oneLine(install)}".`);
    if ([...this.#delivered.values()].includes(true))
      steps.push(
        'The work changed a submodule. To check that out here, run "git submodule update --init --recursive".'
      );
    return steps;
  }
  /** The commit that the work goes on from. A branch that has been deleted meanwhile is taken to be where it was. */
  async head() {
    return this.#headOf(await this.#readRefs());
  }
  async #readRefs() {
    const { workingCopy, branch } = this.#options;
    const [tip, waiting] = await Promise.all([
      workingCopy ? workingCopy.parent() : this.#git.commitOf(`refs/heads/${branch}`),
      this.#git.commitOf(this.#workRef)
    ]);
    return { tip, waiting };
  }
  async #headOf({ tip, waiting }) {
    const git = this.#git;
    const isMerged = tip && waiting && await git.isAncestor(waiting, tip);
    this.#lastHead = (isMerged ? tip : waiting ?? tip) ?? this.#lastHead;
    return this.#lastHead;
  }
  async #deliver(commit, refs) {
    this.#obstacle = await this.#moveBranch(commit, refs);
    if (this.#obstacle !== void 0) return;
    await (this.#options.workingCopy?.dropBookmark(this.#workRef) ?? updateRefs(this.#git, [`delete ${this.#workRef}`]));
  }
  /** Returns why it could not. */
  async #moveBranch(commit, { tip, waiting }) {
    const git = this.#git;
    const { repository, workingCopy, branch } = this.#options;
    if (!tip) return workingCopy ? "it has moved to other work" : "it has been renamed or deleted";
    if (waiting) {
      if (await git.isAncestor(commit, tip)) return void 0;
      if (!await git.isAncestor(tip, commit))
        return "it has commits that the work lacks, and no gate has run on both";
      if (!await hasStartOf(git, this.#workRef, tip)) return "commits were taken off it, which the work still has";
    }
    const operation = unfinishedOperation(repository);
    const obstacle = operation && `git is in the middle of something: ${operation}`;
    if (workingCopy || await git.currentBranch() === branch) return obstacle || this.#fastForward(tip, commit);
    const fetch = ["fetch", "--no-tags", "--no-write-fetch-head", ".", `${commit}:refs/heads/${branch}`];
    const { code } = await git.run(fetch);
    return code === 0 ? void 0 : obstacle || "another work tree has it checked out";
  }
  async #fastForward(tip, commit) {
    const { root, git } = this.#options.repository;
    const changes = await new Trees(git).diff(tip, commit);
    const mayUntrack = changes.some(({ path }) => path.endsWith(".gitignore"));
    const deleted = /* @__PURE__ */ new Map();
    for (const { path, kind } of mayUntrack ? changes : [])
      if (kind === "deleted") deleted.set(path, readStored(join(root, path)));
    const { workingCopy } = this.#options;
    const obstacle = workingCopy ? await workingCopy.moveOnto(commit, changes) : obstacleIn(await git.run([...FAST_FORWARD, commit]));
    if (obstacle !== void 0) return obstacle;
    await putBackIgnored(git, tip, deleted);
    const submodules = pathsOf(changes.filter(({ mode }) => mode === "160000"));
    for (const { path } of changes) this.#delivered.set(path, submodules.includes(path));
    return void 0;
  }
};
function obstacleIn({ code, stderr }) {
  if (code === 0) return void 0;
  const files = stderr.match(/(?<=^\t).*/gm);
  return files ? `your changes to ${formatList(files)} are in the way` : oneLine(stderr.replace(/^(hint: .*|fatal: |error: )/gm, ""), 200);
}
async function putBackIgnored(git, commit, files) {
  const gone = [...files.keys()].filter((path) => !exists(join(git.cwd, path)));
  if (gone.length === 0) return;
  const ignored = await inTemporaryFolder(async (folder) => {
    const listing = git.with({ GIT_INDEX_FILE: join(folder, "index") });
    await listing.text(["read-tree", commit]);
    return new Set(await listing.list(["ls-files", "--cached", "--ignored", "--exclude-standard", "-z"]));
  });
  for (const path of gone) if (ignored.has(path)) writeStored(join(git.cwd, path), files.get(path));
}

// src/workspace/checkout/lock.ts
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
import { join as join2 } from "node:path";
async function lockRepository({ privateDir }) {
  const claim = join2(privateDir, "lock");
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

// src/workspace/checkout/take-in.ts
import { join as join3 } from "node:path";
async function filesToTakeIn(git, paths, isOwn, frontEnd) {
  const uncommitted = await uncommittedPaths(git);
  const foreign = uncommitted.filter((path) => !isOwn(path));
  const fix = frontEnd ? `Run "${frontEnd.commitCommand}"` : "Commit or stash them";
  if (foreign.length > 0)
    throw new InputError(
      `There are uncommitted changes: ${formatList(foreign, 20)}. ${fix} first, since Ralph works from the last commit.`
    );
  const untracked = await git.list(["ls-files", "--others", "-z", "--", paths.plan, paths.spec]);
  return [.../* @__PURE__ */ new Set([...uncommitted, ...untracked])];
}
async function takeIn(git, files, paths, signsOff, adopt) {
  const head2 = await git.commitOf("HEAD");
  if (head2 && files.length === 0) return;
  const attributes = `${paths.folder}/.gitattributes`;
  const addsAttributes = files.some((path) => path.startsWith(`${paths.folder}/`)) && !exists(join3(git.cwd, attributes)) && await needsOwnAttributes(git, paths);
  if (addsAttributes) writeFile(join3(git.cwd, attributes), ATTRIBUTES);
  await git.forPaths(
    ["update-index", "--add", "--remove", "--replace"],
    addsAttributes ? [attributes, ...files] : files
  );
  const tree = await git.text(["write-tree", "--missing-ok"]);
  const message = `chore(ralph): ${head2 ? "take in the plan and set-up" : "start the repository"}
`;
  const commit = await makeCommit(git, { tree, parents: head2 ? [head2] : [], message, signsOff });
  if (!adopt) return void await git.text(["update-ref", "-m", "ralph", "HEAD", commit, head2 ?? ""]);
  const obstacle = await adopt(commit);
  if (obstacle) throw new InputError(`The plan could not be committed: ${obstacle}`);
}

// src/workspace/checkout/working-copy.ts
import { join as join4 } from "node:path";
var WorkingCopy = class {
  frontEnd;
  #repository;
  #file;
  #env;
  #lastParent;
  #change;
  constructor(repository, frontEnd, env) {
    this.frontEnd = frontEnd;
    this.#repository = repository;
    const { title, executable } = frontEnd;
    const file = findExecutable(executable, env, repository.root);
    if (!file)
      throw new InputError(`This is a checkout of ${title}, and "${executable}" is not on PATH. Put it there.`);
    this.#file = file;
    this.#env = env;
  }
  /** Undefined while it is on other work than the run began on, or on a rewritten one. */
  async parent() {
    const { git } = this.#repository;
    const head2 = await git.commitOf("HEAD");
    if (!head2 || this.#lastParent && !await git.isAncestor(this.#lastParent, head2)) return void 0;
    if (head2 !== this.#lastParent) this.#change = await this.#listChanges();
    this.#lastParent = head2;
    return head2;
  }
  /** Returns why it could not. Jujutsu would go on, and write a conflict into the person's file. */
  async moveOnto(commit, changes) {
    const { root, git } = this.#repository;
    const change = await this.#listChanges();
    if (change !== this.#change) return "it has moved to other work";
    if (change?.includes("\n")) return "other changes rest on it";
    const edited = await uncommittedPaths(git);
    const meet = (one, other) => `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);
    const inTheWay = changes.filter(
      ({ path, kind }) => edited.some((other) => meet(path, other)) || kind === "added" && exists(join4(root, path))
    );
    if (inTheWay.length > 0) return `your changes to ${formatList(pathsOf(inTheWay))} are in the way`;
    const failure = await this.#run(this.frontEnd.moveOnto(commit));
    if (!failure) this.#lastParent = commit;
    return failure;
  }
  /** For a commit of the working copy's own changes. `ref` is a branch to show it to the tool by. */
  async adopt(commit, ref) {
    const { git } = this.#repository;
    await git.text(["update-ref", ref, commit]);
    const obstacle = await this.#run(this.frontEnd.moveOnto(commit));
    await this.dropBookmark(ref);
    return obstacle;
  }
  /** Its commits stay. */
  async dropBookmark(ref) {
    const args = this.frontEnd.forget?.(ref.replace("refs/heads/", ""));
    const failure = args && await this.#run(args);
    if (!failure) await this.#repository.git.text(["update-ref", "-d", ref]);
  }
  async #listChanges() {
    const args = this.frontEnd.listChanges;
    const listed2 = args && await capture({ file: this.#file, args, cwd: this.#repository.root, env: this.#env });
    return listed2?.stdout.toString().trim();
  }
  /** Returns why it failed. */
  async #run(args) {
    const { code, stderr } = await capture({ file: this.#file, args, cwd: this.#repository.root, env: this.#env });
    return code === 0 ? void 0 : `${this.frontEnd.executable} says: ${oneLine(stderr, 200)}`;
  }
};

// src/workspace/hook.ts
import { realpathSync } from "node:fs";
import { join as join5, relative, resolve } from "node:path";
async function findHook({ root, git, commonDir }, env) {
  const settings = await git.settings();
  const set = settings.findLast(({ key, scope }) => key === "core.hookspath" && scope !== "command")?.value;
  const folder = set ? resolve(root, set.replace(/^~(?=\/)/, env.HOME ?? "")) : join5(commonDir, "hooks");
  const file = join5(folder, "pre-commit");
  if (!findExecutable(file, env, root)) return void 0;
  const real = realpathSync(file);
  const text2 = [real, join5(root, ".husky/pre-commit")].map((path) => readIfFile(path) ?? "").join("\n");
  const isProjects = isWithin(real, root) && !isWithin(real, commonDir);
  return isProjects ? { path: relative(root, real), text: text2 } : { path: ".git/hooks/pre-commit", text: text2, folder };
}

// src/loop/load.ts
import { join as join7 } from "node:path";

// src/loop/first-log.ts
import { posix } from "node:path";
async function logFromBranch(source, { head: head2, target }, onBranch) {
  const { trees, paths, config, hasPassedChecks = false } = source;
  const range = target ? `${target.base}..${head2}` : head2;
  const mayBeCleanedUp = (target || config.cleanup) && ![...onBranch.keys()].some((path) => isInFolder(path, paths));
  const removal = mayBeCleanedUp ? await removalOf(trees.git, paths.folder, range) : void 0;
  const stored = removal ? await readStateFolder(trees.git, removal.parent, paths) : onBranch;
  const log = /* @__PURE__ */ new Map();
  const keep = (name, content) => {
    if (content) log.set(name, content);
  };
  if (removal) keep(LOG.spec, stored.get(paths.spec));
  if (removal && isInFolder(paths.plan, paths)) keep(LOG.plan, stored.get(paths.plan));
  const old = stored.get(format1Journal(paths));
  if (!old) return log;
  const plan = onBranch.get(paths.plan) ?? stored.get(paths.plan);
  const text2 = migrateJournal({ journal: textOf(old), plan, removal, hasPassedChecks }, paths);
  keep(LOG.journal, Buffer.from(text2));
  keep(LOG.progress, stored.has(paths.progress) ? Buffer.from(textOf(stored.get(paths.progress))) : void 0);
  const journal = parseJournal(text2, format1Journal(paths));
  for (const { n } of recordsOf(journal, "iteration"))
    keep(LOG.protectedPatch(n), stored.get(`${paths.folder}/${LOG.protectedPatch(n)}`));
  for (const [n, patch] of await savedPatches(source, range, journal, stored)) keep(LOG.patch(n), patch);
  return log;
}
function format1Files(onBranch, { paths, journal }, { target }) {
  const isPullRequests = recordsOf(journal, "opened").length > 0 || recordsOf(journal, "started").some(({ url }) => url);
  if (!onBranch.has(format1Journal(paths)) || isPullRequests && !target) return [];
  return [...onBranch.keys()].filter(
    (path) => posix.dirname(path) === paths.folder && isFormat1File(posix.basename(path))
  );
}
async function savedPatches({ trees, paths }, range, journal, stored) {
  const builds2 = recordsOf(journal, "iteration").filter(({ phase }) => phase === "build");
  const telling = builds2.filter(({ patch, result }) => patch || result !== "interrupted");
  const latest = new Map(telling.map((record) => [record.taskId, record]));
  const patches = /* @__PURE__ */ new Map();
  for (const record of [...latest.values()].filter(({ patch }) => patch)) {
    const path = `${paths.folder}/${format1Patch(record)}`;
    const isOnBranch2 = record.worker || builds2.slice(builds2.indexOf(record)).every(({ taskId }) => taskId === record.taskId);
    const commit = isOnBranch2 ? void 0 : (await iterationCommits(trees.git, range)).get(record.n);
    if (isOnBranch2) patches.set(record.n, stored.get(path));
    else if (commit) patches.set(record.n, await trees.read(commit, path));
  }
  return patches;
}

// src/loop/prompt/beside.ts
import { join as join6, posix as posix2 } from "node:path";
function kindBeside(path, { plan, spec }) {
  if (path === plan || path === spec || posix2.dirname(path) !== posix2.dirname(plan)) return void 0;
  return ["spec", "prompt"].find((kind) => posix2.basename(path).toLowerCase() === `${kind}.md`);
}
async function readBeside(trees, commit, paths) {
  const [root, folder] = [trees.git.cwd, posix2.dirname(paths.plan)];
  const isInView = !commit || exists(join6(root, paths.plan));
  const names = isInView ? listFolder(join6(root, folder)).map((name) => posix2.join(folder, name)) : await trees.git.list(["ls-tree", "-z", "--name-only", commit, "--", `${folder}/`]);
  const found = [];
  for (const path of names.sort()) {
    const kind = kindBeside(path, paths);
    if (!kind || isLink(join6(root, path))) continue;
    const limit = { what: path, bytes: LIMITS.planBytes };
    const bytes = isInView ? readIfFile(join6(root, path), limit) : await trees.read(commit, path);
    if (bytes) found.push({ kind, path, text: decode(bytes) });
  }
  return found;
}

// src/loop/stored.ts
import { createHash } from "node:crypto";

// src/loop/phases/verdicts.ts
function rejection(objection2, reason, output) {
  return { record: { result: "rejected", objection: objection2, reason, output } };
}
function interrupted(reason, objection2) {
  return { record: { result: "interrupted", objection: objection2, reason } };
}
function sentBack(objection2, reason, output) {
  return { record: { result: "interrupted", objection: objection2, reason, output, alone: true } };
}

// src/loop/phases/merge.ts
async function mergeTask({ store, publisher }, { head: head2, base, target }) {
  const baseTip = target?.tip;
  if (!baseTip || baseTip === base) return [];
  const { trees } = store;
  const { tree, conflicts } = await trees.merge(head2, baseTip);
  if (conflicts.length === 0) return [];
  if ((await trees.diff(head2, tree)).some(({ path }) => path.startsWith(".github/workflows/")))
    await publisher.tryOut(await trees.commit(tree, [head2, baseTip], "chore(ralph): try a merge [skip ci]"), head2);
  const details = `The loop has begun the merge. Resolve the conflicts in ${formatList(conflicts, 50)}, keeping what both sides meant. A binary or deleted file has no markers: compare it with ${baseTip}.`;
  return [{ title: "Merge the base branch and resolve its conflicts", origin: "merge", source: baseTip, details }];
}
async function startOf({ trees }, state, { origin }) {
  const commit = origin?.origin === "merge" && (state.target?.tip ?? origin.source);
  if (!commit) return { start: state.tree };
  const { tree, conflicts } = await trees.merge(state.head, commit);
  const own = conflicts.filter((path) => path.startsWith(`${state.files.paths.folder}/`));
  return {
    start: await trees.withPathsFrom(tree, state.tree, own),
    merge: { commit, conflicts: conflicts.filter((path) => !own.includes(path)) }
  };
}
async function checkConflicts({ config, store: { trees } }, { start, tree, merge, report }) {
  if (!merge) return void 0;
  const unresolved = [];
  for (const path of merge.conflicts)
    if (/^(<{7}|>{7}) /m.test(String(await trees.read(tree, path)))) unresolved.push(path);
  const beyondReach = unresolved.filter(pathKinds(config).isProtected);
  if (beyondReach.length > 0) {
    const reason = `The conflict is in ${formatList(beyondReach)}, which Ralph may not change. Merge the base by hand.`;
    return { record: { result: "blocked", objection: "protected", reason } };
  }
  if (unresolved.length > 0) return rejection("unmerged", `Conflict markers are left in ${formatList(unresolved)}.`);
  const changed = pathsOf(await trees.diff(start, tree));
  const unmarked = report ? [] : merge.conflicts.filter((path) => !changed.includes(path));
  if (unmarked.length === 0) return void 0;
  return rejection(
    "unmerged",
    `The conflict in ${formatList(unmarked)} has no markers, and was left as it was. Look at both sides with git, and choose one. If it is right as it is, say so in the report.`
  );
}

// src/loop/state.ts
function withStatus({ attempts }, status) {
  return attempts.filter((attempt) => attempt.status === status);
}
function withAttempt(state, attempt) {
  return { ...state, attempts: state.attempts.map((one) => one.id === attempt.id ? attempt : one) };
}
function withoutAttempt(state, { id }) {
  return { ...state, attempts: state.attempts.filter((one) => one.id !== id) };
}
function taskOf({ files }, attempt) {
  return files.tasks.find(({ id }) => id === attempt.task?.id);
}

// src/loop/stored.ts
var GATE_SETTINGS = [
  "gates",
  "setup",
  "mode",
  "gate-retries",
  "gate-timeout",
  "isolation",
  "network",
  "allow-read",
  "allow-env"
];
function printBaseline({ runs, isClean }, tree, config) {
  if (runs.some(isRed)) return void 0;
  const stored = {
    config: digestOf2(config),
    tree,
    isClean,
    runs: runs.map((run2) => ({ ...run2, output: "", lcov: void 0 }))
  };
  return `${JSON.stringify(stored)}
`;
}
function readBaseline(log, tree, config) {
  const stored = parse(log.get(LOG.gates));
  if (stored?.tree !== tree || stored.config !== digestOf2(config)) return void 0;
  return { runs: stored.runs, isClean: stored.isClean, isReused: true };
}
function printAttempt(attempt) {
  const own = { patches: void 0, isOnLog: void 0, baseline: void 0, status: void 0, verdict: void 0 };
  return `${JSON.stringify({ ...attempt, ...own })}
`;
}
async function storedAttempts(store, state) {
  const attempts = [];
  for (const record of unjudgedAttempts(state.files.journal)) attempts.push(await restore(store, state, record));
  return attempts;
}
async function restore(store, state, record) {
  const { log } = state.files;
  const { n } = record;
  const patches = { work: log.get(LOG.patch(n)), protected: log.get(LOG.protectedPatch(n)) };
  const stored = parse(log.get(LOG.attempt(n)));
  const task = stored && taskOf(state, stored);
  const { start, merge } = task ? await startOf(store, state, task) : { start: state.tree, merge: void 0 };
  const attempt = {
    ...stored ?? costOnly(record),
    base: state.head,
    start,
    tree: start,
    merge,
    patches,
    isOnLog: true
  };
  if (!stored || stored.tree !== stored.start && !patches.work)
    return { ...attempt, status: "judged", verdict: interrupted("Its work was taken out of the log.") };
  const { tree, isWhole } = patches.work ? await store.patcher.apply(start, patches.work) : { tree: start, isWhole: true };
  if (isWhole) return { ...attempt, tree, status: "ready" };
  return {
    ...attempt,
    status: "judged",
    verdict: sentBack("conflict", "It conflicts with work that was committed meanwhile.")
  };
}
function costOnly({
  n,
  task,
  seconds,
  agent,
  model,
  effort,
  tokens,
  cost,
  estimated
}) {
  const usage = { agent, model, effort, tokens, cost, estimated };
  return {
    id: `lost-${n}`,
    n,
    phase: "build",
    title: task,
    attempt: 1,
    budget: 0,
    place: 1,
    isAlone: false,
    seen: 0,
    ending: { kind: "cancelled" },
    usage,
    seconds
  };
}
function digestOf2(config) {
  return createHash("sha1").update(JSON.stringify(GATE_SETTINGS.map((key) => config[key]))).digest("hex");
}
function parse(content) {
  try {
    return JSON.parse(String(content)) ?? void 0;
  } catch {
    return void 0;
  }
}

// src/loop/load.ts
function firstState(standing, run2 = {}) {
  return {
    ...standing,
    attempts: [],
    paid: [],
    iterations: [],
    isInboxRead: false,
    checks: run2.pollChecks && { state: "pending" },
    changesCode: false,
    lostPushes: 0
  };
}
async function load(source, position, ownLog) {
  const { trees, paths, config } = source;
  const { git } = trees;
  const { head: head2, target } = position;
  const [onBranch, inLog, whole] = await Promise.all([
    head2 ? readStateFolder(git, head2, paths) : /* @__PURE__ */ new Map(),
    position.log ? readLog(git, position.log) : /* @__PURE__ */ new Map(),
    head2 && trees.treeOf(head2)
  ]);
  for (const path of source.readsDisk ? [paths.spec, paths.plan] : []) {
    const content = readIfFile(join7(git.cwd, path));
    if (content) onBranch.set(path, content);
  }
  const log = ownLog ?? (inLog.has(LOG.journal) || !head2 ? inLog : await logFromBranch(source, position, onBranch));
  const files = { ...parseFiles(paths, onBranch, log), beside: await readBeside(trees, head2, paths) };
  const base = target?.base ?? await localBase(trees, head2, files);
  const commits = head2 && files.journal.length > 0 ? await commitsOfWork(git, files, { ...position, base }) : /* @__PURE__ */ new Map();
  const outdated = format1Files(onBranch, files, position);
  const tree = head2 && await trees.without(whole, outdated);
  return {
    head: head2,
    tree,
    base,
    target: target && { branch: target.branch, tip: target.tip },
    commits,
    files,
    published: { log: position.log, inLog, onBranch, outdated },
    baseline: readBaseline(log, tree, config)
  };
}
async function commitsOfWork(git, { journal }, { head: head2, base, target }) {
  const first = target ? base : await git.commitOf(recordsOf(journal, "started")[0]?.base ?? base);
  return iterationCommits(git, first ? `${first}..${head2}` : head2);
}
async function localBase({ git }, head2, { journal, plan }) {
  const isNewWork = hasEndedDone(journal) && (!plan || plan.tasks.some(({ state }) => state === "open"));
  const recorded = isNewWork ? void 0 : recordsOf(journal, "started").at(-1)?.base;
  return recorded && await git.ask(["merge-base", "--end-of-options", recorded, head2]) || head2;
}
async function withCodeChange(trees, state) {
  const { files, base, head: head2 } = state;
  if (files.tasks.some((task) => task.state === "open")) return state;
  const changes = await trees.diff(base, head2);
  const changesCode = changes.some(({ path }) => !isStateFile(path, files.paths));
  return { ...state, changesCode, unapplied: await findUnapplied(trees, state) };
}
async function findUnapplied(trees, { files, commits, base, head: head2 }) {
  const current = since(files.journal, (record) => record.type === "stopped" && record.outcome === "done");
  const ticked = files.tasks.filter(({ state }) => state === "done").flatMap(({ history }) => history);
  const unapplied = [];
  for (const record of ticked.filter((one) => one.protected && commitsCode(one.result) && current.includes(one))) {
    const changed = pathsOf(await trees.diff(commits.get(record.n) ?? base, head2));
    const paths = record.protected ?? [];
    const texts2 = await Promise.all(paths.map(async (path) => String(await trees.read(head2, path) ?? "")));
    const added = String(files.log.get(LOG.protectedPatch(record.n))).match(/(?<=^\+)(?!\+\+ ).+/gm) ?? [];
    const hasLines = added.every((line) => texts2.some((text2) => text2.includes(line.trim())));
    if (!hasLines || !paths.every((path) => changed.includes(path))) unapplied.push(record);
  }
  return unapplied;
}

// src/git/patches.ts
var DIFF = ["--patch", "--full-index", "--no-renames", "--ignore-submodules=none"];
var APPLY = ["apply", "--cached", "--3way", "--whitespace=nowarn"];
var ALL_BINARY = [["core.bigFileThreshold", "0"]];
var LARGE_BYTES = 1024 * 1024;
function patcherOf(trees) {
  return {
    make: (from, to) => makePatch(trees, from, to),
    async apply(tree, patch) {
      const applied = await applyPatch(trees, tree, filesOf(patch));
      return { ...applied, tree: await convertLfsFiles(trees, tree, applied.tree, "clean") };
    }
  };
}
async function makePatch(trees, from, to) {
  const whole = await convertLfsFiles(trees, from, to, "smudge");
  const rest = await trees.without(from, pathsOf(await goneContent(trees, from, whole)));
  const deletions = rest === from ? [] : [await trees.git.withSettings(ALL_BINARY).bytes(["diff-tree", "-r", ...DIFF, from, rest, "--"])];
  return Buffer.concat([...deletions, await trees.compare([...DIFF, "--binary"], rest, whole)]);
}
async function goneContent(trees, from, to) {
  if ((await trees.diff(from, to)).every(({ kind }) => kind === "added")) return [];
  const before = (await trees.diff(to, from)).filter(({ mode }) => mode.startsWith("100"));
  const modified = before.filter(({ kind }) => kind === "modified");
  const names = modified.flatMap(({ id, path }) => [`${id}\0`, `${to}:${path}\0`]).join("");
  const sizes = names ? (await trees.git.text(["cat-file", "--batch-check=%(objectsize)", "-z"], names)).split("\n") : [];
  const hasShrunk = (_, index) => Number(sizes[2 * index]) > Math.max(LARGE_BYTES, 2 * Number(sizes[2 * index + 1]));
  return [...before.filter(({ kind }) => kind === "added"), ...modified.filter(hasShrunk)];
}
async function applyPatch(trees, tree, files) {
  const patch = Buffer.from(files.join(""), "latin1");
  const applied = await trees.edit(tree, async (git) => (await git.run(APPLY, patch)).code === 0);
  if (applied || files.length < 2) return { tree: applied ?? tree, isWhole: applied !== void 0 };
  const first = await applyPatch(trees, tree, files.slice(0, files.length >> 1));
  const second = await applyPatch(trees, first.tree, files.slice(files.length >> 1));
  return { tree: second.tree, isWhole: first.isWhole && second.isWhole };
}
function filesOf(patch) {
  return patch.toString("latin1").split(/(?<=\n)(?=diff --git )/);
}

// src/loop/notify.ts
var TIMEOUT_MS = 6e4;
var LAST_WORD_MS = 1e3;
async function notify(run2, event) {
  const { config, crew, signal, pull } = run2;
  if (!config.notify) return;
  const { code, endedBy, output } = await crew.runOutside({
    script: config.notify,
    input: `${JSON.stringify({ ...JSON.parse(eventLine(event)), ...pull })}
`,
    ...signal.aborted ? { timeout: LAST_WORD_MS } : { timeout: TIMEOUT_MS, signal }
  });
  if (code !== 0 || endedBy)
    run2.notice("warning", `notify ${endedBy ? "did not end in time" : "failed"}. ${oneLine(output, 300)}`);
}

// src/loop/announce.ts
async function announceChange(run2, before, state) {
  if (!state.request) return;
  const committed = state.iterations.slice(before.iterations.length).map(
    (record) => ({
      type: "committed",
      iteration: record.n,
      task: record.task,
      result: record.result,
      commit: state.commits.get(record.n) ?? state.published.log ?? state.head,
      record
    })
  );
  for (const event of committed) run2.emit(event);
  const hasStartedBeside = state.attempts.length > before.attempts.length && state.attempts.some(({ worker }) => worker);
  const hasNews = state.files.tasks !== before.files.tasks || state.baseline !== before.baseline || state.head !== before.head;
  const hasOnlyStored = state.attempts.length === before.attempts.length && before.attempts.length > 0 && committed.length === 0;
  if (!state.stop && (hasNews && !hasOnlyStored || hasStartedBeside || state.request !== before.request))
    showSnapshot(run2, state);
  if (!before.request) announcePlan(run2, state);
  for (const event of committed) await notify(run2, event);
}
async function announceEnd(run2, state) {
  const { journal } = state.files;
  if (state.stop || lastRunOf(journal).state === "stopped" || journal.at(-1)?.type === "remembered")
    showSnapshot(run2, state);
  if (!state.stop) return void 0;
  const { iterations, cost = null } = totalsOf(state.paid);
  const event = { type: "stopped", ...state.stop, iterations, cost };
  await notify(run2, event);
  await run2.onEnd?.();
  await run2.crew.close();
  run2.emit(event);
  return event;
}
function announcePlan({ notice }, { files }) {
  for (const warning of warningsOf(files)) notice("warning", warning);
}
function showSnapshot({ emit, publisher }, state) {
  const { files, commits, head: head2, published, baseline } = state;
  const { plan, journal } = files;
  const ids = state.attempts.flatMap(({ task, worker }) => worker && task ? task.id : []);
  const inWork = files.tasks.flatMap(({ id }, index) => ids.includes(id) ? index : []);
  emit({
    type: "snapshot",
    snapshot: {
      tasks: plan?.tasks ?? [],
      warnings: warningsOf(files),
      journal,
      commits,
      head: head2,
      base: state.base,
      log: published.log === void 0 ? void 0 : { ref: publisher.logRef, commit: published.log },
      isPlanInLog: isPlanInLog(files),
      redGates: baseline?.runs.filter(isRed).map(({ name }) => name) ?? [],
      inWork: inWork.length > 0 ? inWork : void 0
    }
  });
}

// src/loop/baseline.ts
var ONLY_IN_SANDBOX = 'If it is green outside the sandbox, let in what it needs with "allow-read" or "allow-env".';
var HIDES_FAILURE = /^[^\s[].*&&.*[^\\&|\s]\n\s*\S/m;
async function checkHead(run2, state) {
  const { config, signal } = run2;
  const referee = await run2.crew.referee(state);
  if (!await setUp(run2, referee, state)) return void 0;
  const gates = await referee.gates.projectGates(state.tree, detectedGates(state.files.journal));
  const round = { rounds: MODES[config.mode].gateRounds, isBaseline: true };
  const runs = await referee.gates.run(state.tree, gates.filter(isConstant), round);
  if (signal.aborted) return void 0;
  refuseBrokenGates(run2, state, runs);
  for (const warning of warningsAbout(gates, runs, config)) run2.notice("warning", warning);
  return { runs };
}
async function checkLast(run2, state) {
  const earlier = state.baseline?.runs ?? [];
  const referee = await run2.crew.referee(state);
  await referee.gates.clean();
  if (!await setUp(run2, referee, state)) return state;
  const gates = await referee.gates.projectGates(state.tree, {
    ...commandsOf(earlier),
    ...detectedGates(state.files.journal)
  });
  const runs = await referee.gates.run(state.tree, withExpected(gates, earlier), { note: "clean checkout" });
  if (run2.signal.aborted) return state;
  return { ...state, baseline: { runs: withRuns(earlier, runs), isClean: true }, isInboxRead: false };
}
async function setUp({ signal }, { gates }, { tree }) {
  const failure = await gates.setUp(tree);
  if (failure && !signal.aborted) throw setupError(failure);
  return !signal.aborted;
}
function refuseBrokenGates({ config }, { files }, runs) {
  const lastCode = recordsOf(files.journal, "iteration").findLast(({ result }) => commitsCode(result));
  const wasLeftRed = ({ name }) => lastCode?.gates?.some((gate) => gate.name === name && isRed(gate)) ?? false;
  const denied = runs.find((gate) => isRed(gate) && gate.denied && !wasLeftRed(gate));
  const isMeant2 = config.mode === "fix" && denied?.report !== void 0;
  if (denied && !isMeant2 && !isOverruled(files.journal)) {
    const otherwise = 'If it is red for another reason, say so with --guidance or after "/ralph continue", and an agent starts.';
    throw new RunError(
      `The gate "${denied.name}" fails before any change. ${denied.denied} ${otherwise}`,
      denied.output
    );
  }
  const missing2 = runs.find((gate) => gate.cause === "not-found" && !wasLeftRed(gate));
  if (missing2) {
    const fix = 'Install it in "setup" or in a step before Ralph, or correct the gate.';
    throw new RunError(
      `The gate "${missing2.name}" (${missing2.command}) needs a command that was not found. ${fix}`,
      missing2.output
    );
  }
  const hung = runs.find((gate) => gate.cause === "timeout" && !wasLeftRed(gate));
  if (hung && config.mode !== "fix" && !currentTask(files.tasks)?.gatesLater) {
    const fix = 'Turn its watch mode off, or raise "gate-timeout". If the hang is the bug to fix, use fix mode.';
    throw new RunError(
      `The gate "${hung.name}" (${hung.command}) ${hung.fault}, before any change. ${fix}`,
      hung.output
    );
  }
}
function isOverruled(journal) {
  const later = since(journal, ({ type }) => type === "stopped");
  const hasGuidance = recordsOf(later, "request").some(({ guidance }) => guidance);
  return hasGuidance && recordsOf(journal, "stopped").at(-1)?.outcome === "error";
}
function warningsAbout(gates, runs, config) {
  if (gates.length === 0)
    return config.gates ? [] : [
      "No gate is configured or detected. Until there is one, ticks are marked unverified, and the run cannot end as done."
    ];
  const ifSandboxed = config.isolation === "off" ? "" : ` ${ONLY_IN_SANDBOX}`;
  const fix = "Put each command on a line of its own.";
  const red = runs.filter(isRed).map(({ name }) => `"${name}"`);
  return [
    ...gates.filter(({ command }) => HIDES_FAILURE.test(command)).map(({ name }) => `In the gate "${name}", bash goes on to the next line when the left side of && fails. ${fix}`),
    ...runs.filter((run2) => run2.report && run2.cause === "report").map(({ name, fault }) => `The gate "${name}" ${fault}. If it is meant to, give it "test-report: off".`),
    ...runs.filter(({ expected }) => expected).map(
      ({ name, expected = [] }) => `The gate "${name}" exits 0 with ${plural(expected.length, "failed test")} inside, which it is taken to expect. Any other failure makes it red.`
    ),
    ...red.length > 0 ? [`Already red: ${formatList(red)}. No task is ticked until that is fixed.${ifSandboxed}`] : []
  ];
}

// src/journal/rules.ts
var MOST_A_REPORT = 5;
function waitingRules(journal) {
  return recordsOf(
    since(journal, ({ type }) => type === "remembered"),
    "rule"
  );
}
function settledRules(journal) {
  const results = recordsOf(journal, "remembered").flatMap((record) => record.results);
  const rules = recordsOf(journal, "rule");
  return results.flatMap((result, index) => rules[index] ? { ...rules[index], ...result } : []);
}
function rulesFrom({ rules = [] }, ids, journal) {
  const remarks = remarkNotes(journal).filter(({ id }) => ids.includes(id));
  return rules.slice(0, MOST_A_REPORT).flatMap(({ id: given, text: text2, replaces }) => {
    const named = given === void 0 ? void 0 : remarks.find(({ id }) => isMeant(id, given));
    const remark = named ?? remarks.find(({ isBots }) => !isBots);
    const shown = oneLine(withoutHiddenText(text2));
    if (!remark || remark.isBots || !shown) return [];
    return [{ type: "rule", source: remark.id, text: shown, by: remark.by, url: remark.url, replaces }];
  });
}

// src/loop/spending.ts
var CENT = 0.01;
var FIRST_GUESS = 2;
function iterationsUsed(state) {
  return state.paid.length - (state.request?.from ?? 0) + withStatus(state, "running").length;
}
function nextIteration({ files, attempts }) {
  const used = [...recordsOf(files.journal, "iteration"), ...recordsOf(files.journal, "attempt"), ...attempts];
  return used.reduce((most, { n }) => Math.max(most, n), 0) + 1;
}
function moneyLeft(state, config) {
  const { paid, request, allowance } = state;
  const ofRequest = config["max-cost"] - (totalsOf(paid.slice(request?.from)).cost ?? 0);
  const ofRun = (allowance?.dollars ?? Number.POSITIVE_INFINITY) - (totalsOf(paid).cost ?? 0);
  const left = Math.min(ofRequest, ofRun);
  const promised = withStatus(state, "running").reduce((sum, { budget }) => sum + budget, 0);
  return {
    dollars: Number.isFinite(left) ? Number((left - promised).toFixed(6)) : left,
    isAllowance: Number(ofRun.toFixed(6)) < Number(ofRequest.toFixed(6))
  };
}
function shareOf(state, config, agents) {
  const { dollars } = moneyLeft(state, config);
  const builds2 = recordsOf(state.files.journal, "iteration").filter(({ phase }) => phase === "build");
  const waiting = state.attempts.flatMap((attempt) => attempt.status === "running" ? [] : attempt.usage);
  const costs = [...builds2, ...waiting].flatMap(({ cost }) => cost || []);
  const guess = !state.isCostUnknown && builds2.length === 0 && config["max-cost"] > FIRST_GUESS ? FIRST_GUESS : 0;
  const usual = costs.reduce((sum, cost) => sum + cost, 0) / costs.length || guess;
  const iterations = (state.request?.iterations ?? config["max-iterations"]) - iterationsUsed(state);
  const affordable = Math.min(agents, iterations, Math.floor(dollars / Math.max(usual, CENT)));
  if (affordable > 1) return Math.floor(dollars / affordable / CENT) / 100;
  if (affordable > 0) return dollars;
  return withStatus(state, "running").length > 0 ? 0 : dollars;
}

// src/loop/stops.ts
function interruption(isCancelled, config, journal) {
  return isCancelled ? { outcome: "stopped", cause: "signal", reason: "The run was cancelled." } : limitStop(config, journal, "max-time", formatSeconds(config["max-time"] / 1e3));
}
function costLimit(state, config) {
  if (state.allowance && moneyLeft(state, config).isAllowance)
    return pause({ ...state.allowance.stop, cause: "max-monthly-cost" }, config, state.files.journal);
  return limitStop(config, state.files.journal, "max-cost", formatCost({ cost: config["max-cost"] }));
}
function limitStop(config, journal, cause, value) {
  const resumes = resumesUsed(journal);
  const reached = `The run reached ${cause} (${value})`;
  return resumes > 0 && resumes >= config["max-resumes"] ? { outcome: "waiting", cause, reason: `${reached}, and max-resumes (${config["max-resumes"]}) is used up.` } : { outcome: "limit", cause, reason: `${reached}.` };
}
function whatBounds(config) {
  const time = formatSeconds(config["max-time"] / 1e3);
  return `Its cost is not known, so no cap in dollars holds. A run is bounded by max-iterations (${config["max-iterations"]}) and max-time (${time}) instead.`;
}
function stalledStop(title, failures, config) {
  const last = failures.at(-1);
  if (!last || failures.length < config["max-attempts"]) return void 0;
  const reason = `"${title}" failed ${plural(failures.length, "time")}. ${last.reason ?? ""}`.trim();
  return { outcome: "stalled", cause: "max-attempts", reason, detail: last.output };
}
function haltStop(ending, state, config) {
  switch (ending?.kind) {
    case "budget":
      return costLimit(state, config);
    case "paused":
      return pause({ ...ending, cause: "usage-limit" }, config, state.files.journal);
    case "error":
      return { outcome: "error", cause: "agent-error", reason: ending.reason, detail: ending.output };
    case "unsaved":
      return { outcome: "error", reason: ending.reason, detail: ending.output };
    case "question":
      return { outcome: "waiting", cause: "question", reason: "The agent has a question.", detail: ending.question };
    default:
      return void 0;
  }
}
function pause({ cause, reason, resumeAt }, config, journal) {
  const paused = { outcome: "paused", cause, reason, resumeAt };
  const resumes = resumesUsed([...journal, { type: "stopped", ...paused }]);
  return resumes > 0 && resumes >= config["max-resumes"] ? { outcome: "waiting", cause, reason: `${reason} max-resumes (${config["max-resumes"]}) is used up.` } : paused;
}
function failureOf(error, secrets) {
  const said = `${messageOf(error)}
${error instanceof RunError ? error.detail ?? "" : ""}`.trim();
  if (NO_SPACE.test(said)) return { reason: DISK_IS_FULL, detail: secrets.redact(said) };
  const isExpected = error instanceof RunError || error instanceof InputError;
  const reason = isExpected ? error.message : `Ralph met an unexpected error: ${messageOf(error)}. Run it again, and report this if it stays.`;
  const detail = error instanceof RunError ? error.detail : isExpected ? void 0 : error.stack;
  return { reason: secrets.redact(reason), detail: detail && secrets.redact(detail) };
}

// src/loop/holds.ts
function heldStop({ files: { tasks, journal } }, config) {
  const open = tasks.filter(({ state }) => state === "open");
  const held = open.flatMap((task) => {
    const hold = holdOn(task, journal, config);
    return hold ? { hold, title: task.title } : [];
  });
  const holds = held.map(({ hold }) => hold);
  const blocked = tasks.filter(({ state }) => state === "blocked").map(({ title }) => `"${title}"`);
  const ofBlocked = {
    outcome: "waiting",
    cause: "blocked",
    reason: `${formatList(blocked)} ${blocked.length > 1 ? "are" : "is"} blocked.`
  };
  const first = holds.find(({ outcome }) => outcome === "stalled") ?? holds[0] ?? ofBlocked;
  const questions = held.filter(({ hold }) => hold.cause === "question");
  const isOneList = first.cause === "question" && questions.length > 1;
  const others = holds.filter((hold) => hold !== first).map(
    ({ reason, cause, detail: detail2 = "" }) => oneLine(cause === "question" && !isOneList ? `${reason} ${detail2}` : reason, 400)
  );
  const behind = open.length - holds.length;
  const reasons = [
    first.reason,
    ...others.slice(0, 5),
    others.length > 5 && `${plural(others.length - 5, "more task")} cannot go on.`,
    blocked.length > 0 && first !== ofBlocked && ofBlocked.reason,
    behind > 0 && `That holds up ${plural(behind, "more task")}.`
  ];
  const detail = isOneList ? questions.map(({ title, hold }) => `On "${title}": ${hold.detail}`).join("\n\n") : first.detail;
  return { ...first, reason: reasons.filter(Boolean).join(" "), detail };
}
function describeHeld({ files: { tasks, journal } }, config) {
  const held = tasks.filter(
    (task) => task.state === "blocked" || task.state === "open" && holdOn(task, journal, config)
  );
  const names = formatList(held.map(({ title }) => `"${title}"`));
  return held.length > 0 ? ` ${names} cannot go on without a person.` : "";
}
function holdOn({ title, tries }, journal, config) {
  const last = tries.at(-1);
  if (!last) return void 0;
  if (last.question !== void 0 && since(journal, isPersonsRequest).includes(last))
    return {
      outcome: "waiting",
      cause: "question",
      reason: `The agent has a question on "${title}".`,
      detail: last.question
    };
  return stalledStop(title, failedTries(tries, journal), config);
}

// src/referee/review-checks.ts
import { createHash as createHash2 } from "node:crypto";
import { join as join8 } from "node:path";

// node_modules/image-dimensions/utilities.js
function isValidOffsetToRead(dataView, offset, bytesToRead) {
  return dataView.byteLength >= offset + bytesToRead;
}
function getUint32(dataView, offset, littleEndian = false) {
  if (isValidOffsetToRead(dataView, offset, 4)) {
    return dataView.getUint32(offset, littleEndian);
  }
}
function getUint16(dataView, offset, littleEndian = false) {
  if (isValidOffsetToRead(dataView, offset, 2)) {
    return dataView.getUint16(offset, littleEndian);
  }
}
function getFourCC(bytes, offset) {
  return String.fromCodePoint(...bytes.subarray(offset, offset + 4));
}
function getIsobmffImageDimensions(bytes, brands, type) {
  const fileBrands = getIsobmffFtypBrands(bytes);
  if (!fileBrands?.some((brand) => brands.has(brand))) {
    return;
  }
  const size = getIsobmffImageSizeFromMeta(bytes);
  if (!size) {
    return;
  }
  return {
    ...size,
    type
  };
}
function getIsobmffFtypBrands(bytes) {
  const box = unboxIsobmffBox(bytes, 0);
  if (!box || box.type !== "ftyp" || box.data.length < 8) {
    return;
  }
  const brands = [getFourCC(box.data, 0)];
  for (let i = 8; i + 4 <= box.data.length; i += 4) {
    brands.push(getFourCC(box.data, i));
  }
  return brands;
}
function unboxIsobmffBox(data, offset, { isTopLevel = false } = {}) {
  const dataView = new DataView(data.buffer, data.byteOffset, data.byteLength);
  let size = getUint32(dataView, offset);
  let headerSize = 8;
  if (size === void 0) {
    return;
  }
  if (size === 1) {
    headerSize += 8;
    if (!isValidOffsetToRead(dataView, offset, headerSize)) {
      return;
    }
    const extendedSize = dataView.getBigUint64(offset + 8);
    if (extendedSize > BigInt(data.length - offset)) {
      return;
    }
    size = Number(extendedSize);
  }
  if (size === 0 && isTopLevel) {
    size = data.length - offset;
  }
  if (data.length < size + offset || size < headerSize) {
    return;
  }
  return {
    type: getFourCC(data, offset + 4),
    data: data.subarray(offset + headerSize, offset + size),
    tail: offset + size
  };
}
function getIsobmffImageSizeFromMeta(data) {
  const meta = findIsobmffTopLevelBox(data, "meta");
  if (!meta) {
    return;
  }
  const { sizes, primaryItemId, associations } = parseIsobmffMetaBox(meta.data);
  const primaryAssociations = new Set(associations.filter((association) => association.itemId === primaryItemId).flatMap((association) => association.propertyIndices));
  const primarySize = sizes.find((size) => primaryAssociations.has(size.propertyIndex));
  if (!primarySize) {
    return;
  }
  return {
    width: primarySize.width,
    height: primarySize.height
  };
}
function findIsobmffTopLevelBox(data, type) {
  let offset = 0;
  while (offset < data.length) {
    const box = unboxIsobmffBox(data, offset, { isTopLevel: true });
    if (!box) {
      return;
    }
    if (box.type === type) {
      return box;
    }
    offset = box.tail;
  }
}
function parseIsobmffMetaBox(data) {
  const info = {
    sizes: [],
    primaryItemId: void 0,
    associations: []
  };
  let offset = 4;
  while (offset < data.length) {
    const box = unboxIsobmffBox(data, offset);
    if (!box) {
      break;
    }
    if (box.type === "iprp") {
      parseIsobmffIprpBox(box.data, info);
    } else if (box.type === "pitm") {
      info.primaryItemId = parseIsobmffPitmBox(box.data);
    }
    offset = box.tail;
  }
  return info;
}
function parseIsobmffPitmBox(data) {
  if (data.length < 6 || data[0] > 1) {
    return;
  }
  const dataView = new DataView(data.buffer, data.byteOffset, data.byteLength);
  return data[0] === 0 ? getUint16(dataView, 4) : getUint32(dataView, 4);
}
function parseIsobmffIpmaBox(data) {
  if (data.length < 8 || data[0] > 1) {
    return [];
  }
  const dataView = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const version = dataView.getUint8(0);
  const flags = dataView.getUint8(3);
  const entryCount = getUint32(dataView, 4);
  if (entryCount === void 0) {
    return [];
  }
  const itemIdSize = version === 0 ? 2 : 4;
  const associationSize = (flags & 1) === 0 ? 1 : 2;
  const essentialMask = associationSize === 1 ? 127 : 32767;
  const associations = [];
  let offset = 8;
  for (let entry = 0; entry < entryCount && offset + itemIdSize + 1 <= data.byteLength; entry++) {
    const itemId = itemIdSize === 2 ? getUint16(dataView, offset) : getUint32(dataView, offset);
    offset += itemIdSize;
    const propertyCount = dataView.getUint8(offset);
    offset++;
    if (!isValidOffsetToRead(dataView, offset, propertyCount * associationSize)) {
      return [];
    }
    const propertyIndices = [];
    for (let index = 0; index < propertyCount; index++) {
      const value = associationSize === 1 ? dataView.getUint8(offset) : dataView.getUint16(offset);
      offset += associationSize;
      const propertyIndex = value & essentialMask;
      if (propertyIndex > 0) {
        propertyIndices.push(propertyIndex);
      }
    }
    associations.push({ itemId, propertyIndices });
  }
  return associations;
}
function parseIsobmffIprpBox(data, info) {
  let offset = 0;
  while (offset < data.length) {
    const box = unboxIsobmffBox(data, offset);
    if (!box) {
      break;
    }
    if (box.type === "ipco") {
      parseIsobmffIpcoBox(box.data, info);
    } else if (box.type === "ipma") {
      info.associations.push(...parseIsobmffIpmaBox(box.data));
    }
    offset = box.tail;
  }
}
function parseIsobmffIpcoBox(data, info) {
  let offset = 0;
  let propertyIndex = 0;
  while (offset < data.length) {
    const box = unboxIsobmffBox(data, offset);
    if (!box) {
      break;
    }
    propertyIndex++;
    if (box.type === "ispe") {
      const dataView = new DataView(box.data.buffer, box.data.byteOffset, box.data.byteLength);
      const width = getUint32(dataView, 4);
      const height = getUint32(dataView, 8);
      if (width === void 0 || height === void 0) {
        return;
      }
      info.sizes.push({
        width,
        height,
        propertyIndex
      });
    }
    offset = box.tail;
  }
}

// node_modules/image-dimensions/types/png.js
var isPng = (bytes) => bytes[0] === 137 && bytes[1] === 80 && bytes[2] === 78 && bytes[3] === 71 && bytes[4] === 13 && bytes[5] === 10 && bytes[6] === 26 && bytes[7] === 10;
var isAppleMinifiedPng = (bytes) => bytes[12] === 67 && bytes[13] === 103 && bytes[14] === 66 && bytes[15] === 73;
var isImageHeaderChunk = (bytes, offset) => bytes[offset] === 73 && bytes[offset + 1] === 72 && bytes[offset + 2] === 68 && bytes[offset + 3] === 82;
function png(bytes) {
  if (!isPng(bytes)) {
    return;
  }
  const dataView = new DataView(bytes.buffer);
  const isAppleMinified = isAppleMinifiedPng(bytes);
  const chunkTypeOffset = isAppleMinified ? 28 : 12;
  if (!isImageHeaderChunk(bytes, chunkTypeOffset)) {
    return;
  }
  const width = getUint32(dataView, chunkTypeOffset + 4);
  const height = getUint32(dataView, chunkTypeOffset + 8);
  if (width === void 0 || height === void 0) {
    return;
  }
  return {
    width,
    height,
    type: "png"
  };
}

// node_modules/image-dimensions/types/jpeg.js
var isFrameMarker = (marker) => marker >= 65472 && marker <= 65487 && marker !== 65476 && marker !== 65480 && marker !== 65484;
var isJpeg = (bytes) => bytes[0] === 255 && bytes[1] === 216 && bytes[2] === 255;
function jpeg(bytes) {
  if (!isJpeg(bytes)) {
    return;
  }
  const dataView = new DataView(bytes.buffer);
  let offset = 2;
  while (isValidOffsetToRead(dataView, offset, 2)) {
    if (dataView.getUint8(offset) !== 255 || dataView.getUint8(offset + 1) === 255) {
      offset++;
      continue;
    }
    const marker = dataView.getUint16(offset);
    offset += 2;
    if (marker === 65281) {
      continue;
    }
    if (marker === 65498) {
      return;
    }
    if (isFrameMarker(marker)) {
      const height = getUint16(dataView, offset + 3);
      const width = getUint16(dataView, offset + 5);
      if (height === void 0 || width === void 0) {
        return;
      }
      return {
        height,
        width,
        type: "jpeg"
      };
    }
    const segmentLength = getUint16(dataView, offset);
    if (segmentLength === void 0) {
      return;
    }
    offset += segmentLength;
    if (offset > dataView.byteLength) {
      return;
    }
  }
}

// node_modules/image-dimensions/types/gif.js
var isGif = (bytes) => bytes[0] === 71 && bytes[1] === 73 && bytes[2] === 70 && bytes[3] === 56 && (bytes[4] === 55 || bytes[4] === 57) && bytes[5] === 97;
function gif(bytes) {
  if (!isGif(bytes)) {
    return;
  }
  const dataView = new DataView(bytes.buffer);
  const width = getUint16(dataView, 6, true);
  const height = getUint16(dataView, 8, true);
  if (width === void 0 || height === void 0) {
    return;
  }
  return {
    width,
    height,
    type: "gif"
  };
}

// node_modules/image-dimensions/types/webp.js
var isWebp = (bytes) => getFourCC(bytes, 0) === "RIFF" && getFourCC(bytes, 8) === "WEBP";
function readUInt24LE(dataView, offset) {
  const byte1 = dataView.getUint8(offset);
  const byte2 = dataView.getUint8(offset + 1);
  const byte3 = dataView.getUint8(offset + 2);
  return byte3 << 16 | byte2 << 8 | byte1;
}
function webp(bytes) {
  if (!isWebp(bytes)) {
    return;
  }
  const dataView = new DataView(bytes.buffer);
  const chunkType = getFourCC(bytes, 12);
  const chunkSize = getUint32(dataView, 16, true);
  if (chunkSize === void 0 || chunkSize < (chunkType === "VP8L" ? 5 : 10)) {
    return;
  }
  const maxSize = 16383;
  if (chunkType === "VP8 ") {
    if (!isValidOffsetToRead(dataView, 28, 2)) {
      return;
    }
    return {
      // eslint-disable-next-line no-bitwise
      width: dataView.getUint16(26, true) & maxSize,
      // eslint-disable-next-line no-bitwise
      height: dataView.getUint16(28, true) & maxSize,
      type: "webp"
    };
  }
  if (chunkType === "VP8L") {
    if (bytes[20] !== 47) {
      return;
    }
    const bits = getUint32(dataView, 21, true);
    if (bits === void 0) {
      return;
    }
    return {
      // eslint-disable-next-line no-bitwise
      width: (bits & maxSize) + 1,
      // eslint-disable-next-line no-bitwise
      height: (bits >> 14 & maxSize) + 1,
      type: "webp"
    };
  }
  if (chunkType === "VP8X") {
    if (!isValidOffsetToRead(dataView, 27, 3)) {
      return;
    }
    return {
      width: readUInt24LE(dataView, 24) + 1,
      height: readUInt24LE(dataView, 27) + 1,
      type: "webp"
    };
  }
}

// node_modules/image-dimensions/types/avif.js
var avifBrands = /* @__PURE__ */ new Set([
  "avif",
  "avis",
  "avio"
]);
function avif(bytes) {
  return getIsobmffImageDimensions(bytes, avifBrands, "avif");
}

// node_modules/image-dimensions/types/heic.js
var heifBrands = /* @__PURE__ */ new Set([
  "mif1",
  "msf1",
  "heic",
  "heix",
  "hevc",
  "hevx",
  "heim",
  "heis",
  "hevm",
  "hevs"
]);
function heic(bytes) {
  return getIsobmffImageDimensions(bytes, heifBrands, "heic");
}

// node_modules/image-dimensions/index.js
function imageDimensionsFromData(bytes) {
  if (bytes.length < 3) {
    return;
  }
  bytes = new Uint8Array(bytes);
  return png(bytes) ?? gif(bytes) ?? jpeg(bytes) ?? webp(bytes) ?? avif(bytes) ?? heic(bytes);
}

// src/referee/review-checks.ts
var TIMEOUT_MS2 = 3 * 6e4;
var PICTURES = { aCheck: 3, aTree: 8, bytes: 2 * 1024 * 1024, pixels: 4e7 };
var RASTER_TYPES = ["png", "jpeg", "gif", "webp"];
async function runChecks({ gates, tree, baseline, isBase }, set) {
  const note = isBase ? "a check, on the base" : "a check, on the work";
  await gates.clean();
  const failure = await gates.setUp(tree);
  if (failure && !isBase) throw setupError(failure);
  if (failure) return set.checks.map(() => ({ status: "failed", output: failure.reason, pictures: [] }));
  await gates.run(tree, baseline.filter(builds), { note, expectFailure: true });
  const runs = [];
  let room = PICTURES.aTree;
  for (const check of set.checks) {
    const gate = {
      name: `"${oneLine(check.requirement, 60)}"`,
      kind: "check",
      command: check.run,
      reportFile: "off"
    };
    const run2 = await runCheck(gates, tree, gate, { files: set.files, note });
    const pictures = run2.pictures.slice(0, room);
    room -= pictures.length;
    runs.push({ ...run2, pictures });
  }
  return runs;
}
function writeCheckFiles(folder, files) {
  makeFolder(folder);
  for (const [path, content] of files) writeFile(join8(folder, path), content, 493);
}
function runCheck(gates, tree, gate, { files, note }) {
  return inTemporaryFolder(async (folder) => {
    const env = { RALPH_CHECKS: join8(folder, "checks"), RALPH_SHOW: join8(folder, "show") };
    writeCheckFiles(env.RALPH_CHECKS, files);
    makeFolder(env.RALPH_SHOW);
    const round = { note, env, timeout: TIMEOUT_MS2, expectFailure: true, keepsOutput: true };
    const [run2] = await gates.inCopy(tree, (runGates2) => runGates2(tree, [gate], round));
    const hasPassed = !isRed(run2) || run2.cause === "changed-files";
    const hang = run2.cause === "timeout" ? "\nIt did not end in time." : "";
    return { status: hasPassed ? "passed" : "failed", output: run2.output + hang, pictures: picturesIn(env.RALPH_SHOW) };
  }, gates.temp);
}
function picturesIn(folder) {
  const pictures = [];
  for (const title of statIfThere(folder)?.isDirectory() ? listFolder(folder).sort() : []) {
    const stat = statIfThere(join8(folder, title));
    const content = stat?.isFile() && stat.size <= PICTURES.bytes ? readIfFile(join8(folder, title)) : void 0;
    const image = content && imageDimensionsFromData(content);
    if (!content || !image || !RASTER_TYPES.includes(image.type) || image.width * image.height > PICTURES.pixels)
      continue;
    const digest = createHash2("sha1").update(content).digest("hex").slice(0, 12);
    if (pictures.push({ title, name: `${digest}.${image.type}`, content }) === PICTURES.aCheck) break;
  }
  return pictures;
}

// src/loop/phases/review-checks.ts
var MOST_CHECKS = 20;
var LONGEST_OUTPUT = 1500;
function keptChecks({ journal, log }) {
  const files = [...log].flatMap(([name, content]) => {
    const path = LOG.pathOfCheckFile(name);
    return path ? [[path, content]] : [];
  });
  return { checks: latestChecks(journal), files: new Map(files) };
}
function checksAfter(files, { report, checkFiles }) {
  const kept = keptChecks(files);
  const keyOf = ({ requirement }) => requirement.toLowerCase().replace(/\.$/, "");
  const checks = new Map(kept.checks.map((check) => [keyOf(check), check]));
  const given = /* @__PURE__ */ new Map();
  for (const { requirement, run: run2 } of report?.checks ?? []) {
    const check = { requirement: oneLine(requirement, 200), run: run2 };
    const count = (given.get(keyOf(check)) ?? 0) + 1;
    given.set(keyOf(check), count);
    if (count > 1) check.requirement += ` (${count})`;
    checks.set(keyOf(check), { ...checks.get(keyOf(check)) ?? check, run: run2 });
  }
  const own = checkFiles?.map(({ path, base64 }) => [path, Buffer.from(base64, "base64")]);
  return { checks: [...checks.values()].slice(-MOST_CHECKS), files: own ? new Map(own) : kept.files };
}
async function checkBothSides(run2, state, set) {
  const { gates } = await run2.crew.referee({ ...state, head: state.base });
  const side = { gates, tree: await run2.store.trees.treeOf(state.base), baseline: state.baseline?.runs ?? [] };
  const onBase = await runChecks({ ...side, isBase: true }, set);
  const checks = set.checks.map(({ requirement, run: command }, index) => {
    const { status, ...seen } = onBase[index];
    return { requirement, run: command, base: status, before: shownOf(run2, seen) };
  });
  return checkHeadSide(run2, state, set, { checks, runs: onBase });
}
function checkAgain(run2, state) {
  return checkHeadSide(run2, state, keptChecks(state.files), { checks: latestChecks(state.files.journal), runs: [] });
}
async function checkWork(run2, state, attempt, check, tree) {
  const { gates } = await run2.crew.referee(state, attempt);
  const set = { ...keptChecks(state.files), checks: [check] };
  return (await runChecks({ gates, tree, baseline: state.baseline?.runs ?? [] }, set))[0];
}
async function checkHeadSide(run2, state, set, base) {
  const { gates } = await run2.crew.referee(state);
  const onHead = await runChecks({ gates, tree: state.tree, baseline: state.baseline?.runs ?? [] }, set);
  const checks = base.checks.map((check, index) => {
    const { status, ...seen } = onHead[index];
    return { ...check, head: status, after: shownOf(run2, seen) };
  });
  const pictures = [...base.runs, ...onHead].flatMap((one) => one.pictures);
  const files = new Map(pictures.map(({ name, content }) => [LOG.picture(name), content]));
  return {
    checks,
    log: logEdits(state.files.log, set, checks, files)
  };
}
function shownOf({ secrets }, { output, pictures }) {
  const shown = pictures.filter(({ content }) => !secrets.areIn(content)).map(({ title, name }) => ({ title: secrets.redact(oneLine(title, 100)), file: LOG.picture(name) }));
  return { output: tail(output, LONGEST_OUTPUT), pictures: shown };
}
function logEdits(log, set, checks, pictures) {
  const edits = /* @__PURE__ */ new Map();
  for (const name of log.keys()) if (LOG.pathOfCheckFile(name) || LOG.isPicture(name)) edits.set(name, void 0);
  for (const [path, content] of set.files) edits.set(LOG.checkFile(path), content);
  for (const { file } of checks.flatMap(({ before, after }) => [...before.pictures, ...after.pictures]))
    edits.set(file, pictures.get(file) ?? log.get(file));
  return edits;
}
function taskFor({ requirement }) {
  return { title: `Meet the requirement: ${requirement}`, origin: "review", requirement };
}

// src/loop/schedule.ts
var UNORDERED = [
  "guidance",
  "thread",
  "change-request",
  "check",
  "repair",
  "clean-repair"
];
function judgePlace({ parallel }) {
  return parallel > 1 ? parallel + 1 : 1;
}
function allPlaces(config) {
  return Array.from({ length: judgePlace(config) }, (_, index) => index + 1);
}
function oneAtATime(config, notice) {
  if (config.parallel > 1)
    notice(
      "warning",
      'Tasks run one at a time: "setup" installs into a Python environment that all trees would share. Keep one in the project, such as .venv.'
    );
  return { ...config, parallel: 1 };
}
function tasksToStart(tasks, { parallel }) {
  const first = currentTask(tasks);
  if (first?.origin?.origin === "merge") return [first];
  const free = freeTasks(tasks, { passesBlocked: parallel === 1 }).map((index) => tasks[index]);
  const isStuck = free.length === 0 && !tasks.some(({ state }) => state === "blocked");
  return isStuck && first ? [first] : free;
}
function nextTasks(tasks, config) {
  return tasksToStart(tasks, config).slice(0, config.parallel > 1 ? void 0 : 1);
}
function tasksInWork({ attempts }) {
  return attempts.flatMap(({ task }) => task?.id ?? []);
}
function chooseWorker(state, config) {
  if (state.attempts.length > 0) return void 0;
  const team = config.parallel > 1 ? config.parallel : void 0;
  return { place: 1, team, isAlone: true, budget: moneyLeft(state, config).dollars };
}
function chooseTask(state, config) {
  const { parallel } = config;
  const { attempts, files } = state;
  const running = withStatus(state, "running");
  if (running.length >= parallel || attempts.length - running.length > parallel) return void 0;
  if (attempts.some(({ isAlone: isAlone2 }) => isAlone2)) return void 0;
  const taken = tasksInWork(state);
  const mayStart = (task2) => !taken.includes(task2.id) && !holdOn(task2, files.journal, config);
  const open = files.tasks.filter((task2) => task2.state === "open" && !taken.includes(task2.id));
  const free = tasksToStart(files.tasks, config).filter(mayStart);
  const sentBack2 = free.find(({ tries }) => tries.some(({ alone }) => alone));
  const task = sentBack2 ?? free[0] ?? open.find((one) => UNORDERED.includes(one.origin?.origin) && mayStart(one));
  if (!task) return void 0;
  const isAlone = parallel === 1 || task === sentBack2 || !free.includes(task) || needsTheBranch(task, state);
  if (isAlone && attempts.length > 0) return void 0;
  const isOnlyOne = isAlone || attempts.length === 0 && free.length === 1;
  const budget = shareOf(state, config, isOnlyOne ? 1 : Math.min(parallel - running.length, open.length));
  if (budget <= 0 && attempts.length > 0) return void 0;
  const place = allPlaces(config).find((number2) => !running.some((one) => one.place === number2)) ?? 1;
  return parallel > 1 ? { task, place, worker: place, team: parallel, isAlone, budget } : { task, place, isAlone, budget };
}
function needsTheBranch({ origin, gatesLater }, { baseline }) {
  return origin?.origin === "merge" || gatesLater || (baseline?.runs.some(isRed) ?? false);
}

// src/loop/next-work.ts
var TITLES = { plan: "Plan the work", review: "Review the work", repair: "Fix the failing gates" };
var MOST_TASKS_A_CHECK = 2;
var RULES = [
  makePlan,
  awaitApproval,
  buildTask,
  repairGates,
  stopWithoutWork,
  recheck,
  meetRequirements,
  review,
  awaitProtectedEdits,
  checkLast2,
  stopWithoutGate,
  cleanUp,
  awaitChecks
];
function nextWork(situation) {
  for (const rule2 of RULES) {
    const step = rule2(situation);
    if (step) return step;
  }
  const { tasks, journal } = situation.state.files;
  const ticked = tasks.filter(({ state }) => state === "done").length;
  const skipped = ticked < tasks.length ? `, and ${tasks.length - ticked} skipped` : "";
  const disputed = latestChecks(journal).flatMap((check) => disputeOf(check, tasks) ? `"${check.requirement}"` : []);
  const disputes = disputed.length > 0 ? ` A builder disputes the review's failing check of ${formatList(disputed)}.` : "";
  return stop({ outcome: "done", reason: `${plural(ticked, "task")} done${skipped}.${disputes}` });
}
function makePlan(situation) {
  const { state, config } = situation;
  const { plan, tasks, journal } = state.files;
  if (isReplanAsked(journal)) return assignPhase(situation, "plan");
  const unfit = unfitPlanStop(state.files);
  if (unfit) return stop(unfit);
  return !plan || tasksWithoutVerify(tasks, config).length > 0 ? assignPhase(situation, "plan") : void 0;
}
function awaitApproval({ state: { files }, config }) {
  if (!config["approve-plan"] || !awaitsApproval(files.journal)) return void 0;
  return stop({
    outcome: "waiting",
    cause: "approval",
    reason: `The plan is ready to read: ${plural(files.tasks.length, "task")}.`
  });
}
function buildTask(situation) {
  const { state, config } = situation;
  if (!state.files.tasks.some((task) => task.state === "open")) return void 0;
  const choice = chooseTask(state, config);
  if (!choice) return stop(heldStop(state, config));
  const step = assign(situation, { ...choice, phase: "build", title: choice.task.title, tries: choice.task.tries });
  return step.kind === "stop" ? stop({ ...step.stop, reason: step.stop.reason + describeHeld(state, config) }) : step;
}
function repairGates(situation) {
  const { baseline, files } = situation.state;
  if (!baseline) return { kind: "check-head" };
  const red = baseline.runs.filter(isRed);
  if (red.length === 0) return void 0;
  const wait = (reason) => stop({ outcome: "waiting", cause: "red-gate", reason });
  const names = formatList(red.map(({ name }) => name));
  const earlier = files.tasks.findLast(
    ({ origin }) => origin?.origin === "repair" || origin?.origin === "clean-repair"
  );
  if (earlier && earlier.state !== "done")
    return wait(
      `A gate is red (${names}), and the task to fix it was ${earlier.state}. Fix it, or open that task again.`
    );
  if (files.tasks.length >= LIMITS.planTasks)
    return wait(`A gate is red, and the plan of ${files.tasks.length} tasks has no room for one to fix it.`);
  const limit = limitReached(situation, "build");
  if (limit) return stop({ ...limit, reason: `${limit.reason} A gate is still red: ${names}.` });
  const commands = `Red: ${formatList(red.map(({ command }) => command))}`;
  const task = baseline.isClean ? {
    title: TITLES.repair,
    origin: "clean-repair",
    details: `${commands}
In a clean checkout: ${describeFailures(red).reason}`
  } : { title: TITLES.repair, origin: "repair", details: commands };
  return { kind: "add-tasks", tasks: [task] };
}
function stopWithoutWork({ state }) {
  const blocked = state.files.tasks.filter((task) => task.state === "blocked").map(({ title }) => `"${title}"`);
  if (blocked.length > 0)
    return stop({
      outcome: "waiting",
      cause: "blocked",
      reason: `Only blocked tasks are left: ${formatList(blocked)}.`
    });
  if (state.changesCode) return void 0;
  const reason = "No task is open, but nothing has changed apart from the plan. Check whether the goal was already met.";
  return stop({ outcome: "waiting", cause: "no-work", reason });
}
function recheck({ state, config, clock }) {
  const { journal } = state.files;
  if (!areGapsStale(journal) && !areChecksStale(journal)) return void 0;
  return clock.isTimeUp ? stop(interruption(false, config, journal)) : { kind: "recheck" };
}
function meetRequirements({ state: { files } }) {
  const unmet = unmetChecks(latestChecks(files.journal), files.tasks);
  if (unmet.length === 0) return void 0;
  const earlier = recordsOf(since(files.journal, isPersonsRequest), "task");
  const hasRoom = files.tasks.length + unmet.length <= LIMITS.planTasks;
  const stuck = unmet.find(
    ({ requirement }) => !hasRoom || earlier.filter((task) => task.requirement === requirement).length >= MOST_TASKS_A_CHECK
  );
  if (!stuck) return { kind: "add-tasks", tasks: unmet.map(taskFor) };
  const reason = `The review's check of "${stuck.requirement}" fails again, after other work. If that check is wrong, say so as guidance.`;
  return stop({ outcome: "stalled", cause: "max-attempts", reason, detail: stuck.after.output || void 0 });
}
function review(situation) {
  return isReviewDue(situation.state.files.journal, situation.config["review-rounds"]) ? assignPhase(situation, "review") : void 0;
}
function awaitProtectedEdits({ state: { unapplied = [] } }) {
  if (unapplied.length === 0) return void 0;
  const tasks = formatList([...new Set(unapplied.map(({ task }) => `"${task}"`))]);
  const paths = formatList([...new Set(unapplied.flatMap((record) => record.protected ?? []))]);
  const reason = `The work on ${tasks} changes ${paths}, which only a person may change.`;
  return stop({ outcome: "waiting", cause: "protected", reason });
}
function stopWithoutGate({ state, config }) {
  if (config.gates || state.baseline?.runs.length) return void 0;
  const reason = `The tasks are ticked, but no gate has checked them. Name your test command under "gates" in ${CONFIG_PATH}, or write "gates: {}" there if the project has none.`;
  return stop({ outcome: "waiting", cause: "no-gate", reason });
}
function checkLast2({ state, config, clock }) {
  if (state.baseline?.isClean) return void 0;
  return clock.isTimeUp ? stop(interruption(false, config, state.files.journal)) : { kind: "check-last" };
}
function cleanUp({ state, config }) {
  const hasFolder = [...state.published.onBranch.keys()].some((path) => isInFolder(path, state.files.paths));
  return config.cleanup && hasFolder ? { kind: "clean-up" } : void 0;
}
function awaitChecks({ state, config, clock }) {
  const { checks, head: head2, files } = state;
  const wait = (reason) => stop({ outcome: "waiting", cause: "checks", reason });
  const known = (checks?.head ?? head2) === head2 ? checks : void 0;
  if (!checks || known?.state === "passed") return void 0;
  if (known?.state === "held") return wait(known.reason);
  if (known?.state !== "failed")
    return clock.isTimeUp ? wait("The run reached max-time while it waited for the checks.") : { kind: "poll-checks" };
  const earlier = recordsOf(since(files.journal, isPersonsRequest), "task");
  const tries = config["max-attempts"];
  const stuck = known.tasks.find(({ title }) => earlier.filter((task) => task.title === title).length >= tries);
  if (stuck) {
    const reason = `"${stuck.title}" was tried ${plural(tries, "time")}, and the check still fails.`;
    return stop({ outcome: "stalled", cause: "checks", reason, detail: stuck.details });
  }
  if (files.tasks.length >= LIMITS.planTasks)
    return wait("A check fails, and the plan has no room for a task to fix it.");
  return { kind: "add-tasks", tasks: known.tasks };
}
function assignPhase(situation, phase) {
  const { state, config } = situation;
  const choice = chooseWorker(state, config);
  if (!choice) return { kind: "wait" };
  return assign(situation, { ...choice, phase, title: TITLES[phase], tries: triesAt(state.files.journal, phase) });
}
function assign(situation, work2) {
  const { state, config } = situation;
  const failures = failedTries(work2.tries, state.files.journal);
  const obstacle = stalledStop(work2.title, failures, config) ?? limitReached(situation, work2.phase);
  if (obstacle) return stop(obstacle);
  if (!state.baseline) return { kind: "check-head" };
  return { kind: "attempt", assignment: { ...work2, n: nextIteration(state), attempt: failures.length + 1 } };
}
function limitReached({ state, config, clock }, phase) {
  const { journal } = state.files;
  const asked = state.request?.iterations;
  const iterations = asked ?? config["max-iterations"];
  const isOverCount = iterationsUsed(state) >= iterations + (phase === "review" ? 1 : 0);
  if (isOverCount && asked)
    return {
      outcome: "waiting",
      cause: "max-iterations",
      reason: `The run has used the ${plural(iterations, "iteration")} asked for.`
    };
  if (isOverCount) return limitStop(config, journal, "max-iterations", String(iterations));
  if (moneyLeft(state, config).dollars <= 0) return costLimit(state, config);
  return clock.isTimeUp ? interruption(false, config, journal) : void 0;
}
function stop(reason) {
  return { kind: "stop", stop: reason };
}
function tasksWithoutVerify(tasks, config) {
  if (!MODES[config.mode].mustHaves) return [];
  return tasks.filter(({ state, verify, origin }) => state === "open" && verify.length === 0 && !origin);
}
function awaitsApproval(journal) {
  const later = since(journal, hasResult("planned"));
  const shownAt = later.findIndex(({ type }) => type === "stopped");
  const isApproved = shownAt >= 0 && recordsOf(later.slice(shownAt), "request").some(({ kind }) => !["schedule", "skip", "stop"].includes(kind));
  return later.length < journal.length && !isApproved && recordsOf(later, "iteration").length === 0;
}
function isReplanAsked(journal) {
  return requestsSincePlan(journal).some(({ kind }) => kind === "replan");
}
function requestsSincePlan(journal) {
  return recordsOf(since(journal, hasResult("planned")), "request");
}
function isReviewDue(journal, rounds) {
  const current = since(journal, (record) => record.type === "stopped" && record.outcome === "done");
  const reviews = current.filter(hasResult("reviewed")).length;
  const isUnreviewed = recordsOf(since(current, hasResult("reviewed")), "iteration").some(
    ({ result }) => commitsCode(result)
  );
  return reviews < rounds && (isUnreviewed || reviews === 0 && current.length === journal.length);
}
function hasResult(result) {
  return (record) => record.type === "iteration" && record.result === result;
}

// src/loop/phases/plan.ts
var FEEDBACK = ["thread", "change-request", "check", "merge"];
var KEEP_FINISHED = "Keep the finished tasks, ticked and with their titles unchanged";
var MOST_DOUBTS = 10;
function judgePlan(config, files, { draft, refusal, report }) {
  const sendBack = (fault2) => rejection("plan", `The plan was sent back. ${fault2}`);
  if (!draft) return sendBack(refusal);
  if (textOf(files.planFile) !== draft.from)
    return interrupted("Someone else changed the plan meanwhile, and theirs stays.", "task-changed");
  let plan;
  try {
    plan = readPlan(draft.text, files.paths.plan);
  } catch (error) {
    if (error instanceof InputError) return sendBack(error.message);
    throw error;
  }
  const tasks = trackTasks(plan.tasks, files.journal, false);
  const original = planToRewrite(files);
  const loss = original ? lossInRewrite(original, plan, tasks, files) : lossIn(tasks, files);
  const fault = loss ?? doubtsIn(plan, files) ?? faultIn(tasks, files, config);
  if (fault) return sendBack(fault);
  const dropped = original ? droppedLines(original, plan) : [];
  const summary = report?.summary ? {} : { summary: `Planned ${plural(tasks.length, "task")}.` };
  return {
    record: { result: "planned", ...summary, dropped: dropped.length > 0 ? dropped : void 0 },
    plan: draft.text,
    newTasks: without(files.tasks, tasks, "open").flatMap(
      ({ origin, title, details }) => origin && FEEDBACK.includes(origin.origin) ? { title, details: details || origin.longDetails, origin: origin.origin, source: origin.source } : []
    ),
    warnings: [...warningsOfDropped(dropped), ...plan.warnings]
  };
}
function lossInRewrite(original, plan, tasks, old) {
  const hasGuidance = requestsSincePlan(old.journal).some(({ kind, guidance }) => kind === "replan" && guidance);
  const fault = faultInRewrite(original, plan, hasGuidance);
  if (fault) return fault;
  const ticked = new Set(original.boxes.filter(({ isTicked }) => isTicked).map(({ title }) => title));
  const unearned = without(tasks, old.tasks, "done").filter(({ title }) => !ticked.has(title));
  if (unearned.length > 0) return `These tasks would be done, since all their boxes are ticked: ${quoted2(unearned)}.`;
  const lost = without(old.tasks, tasks, "done").filter(({ history }) => history.length > 0);
  return lost.length > 0 ? `${KEEP_FINISHED}: ${quoted2(lost)}.` : void 0;
}
function lossIn(tasks, old) {
  const unearned = without(tasks, old.tasks, "done");
  if (unearned.length > 0) return `Only the loop ticks, so leave these open: ${quoted2(unearned)}.`;
  const lost = without(old.tasks, tasks, "done");
  if (lost.length > 0) return `${KEEP_FINISHED}: ${quoted2(lost)}.`;
  const dropped = isReplanAsked(old.journal) ? [] : without(old.tasks, tasks, "open");
  return dropped.length > 0 ? `Keep the open tasks, with their titles unchanged: ${quoted2(dropped)}.` : void 0;
}
function doubtsIn(plan, { journal }) {
  const messages = openDoubts({ plan, journal }).map(({ message }) => message);
  return messages.length > 0 ? `It is in doubt. ${messages.slice(0, MOST_DOUBTS).join(" ")}` : void 0;
}
function faultIn(tasks, old, config) {
  if (!old.plan && !tasks.some(({ state }) => state === "open")) return "It has no open task.";
  const unverifiable = tasksWithoutVerify(tasks, config);
  return unverifiable.length > 0 ? `In spec mode each task needs a "- Verify: \`command\`" line. It is missing under ${quoted2(unverifiable)}.` : void 0;
}
function quoted2(tasks) {
  return formatList(tasks.map(({ title }) => `"${title}"`));
}
function without(tasks, others, wanted) {
  const unmatched = others.filter(({ state }) => state === wanted).map(({ title }) => title);
  return tasks.filter(
    ({ state, title }) => state === wanted && !(unmatched.includes(title) && unmatched.splice(unmatched.indexOf(title), 1))
  );
}

// src/loop/prompt/sections.ts
function section(heading, body) {
  return body && `## ${heading}

${body}`;
}
function bullets(items) {
  return items.map((item) => `- ${oneLine(item)}`).join("\n");
}
function paragraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function newest(items, bytes) {
  let room = bytes;
  const firstLeftOut = items.findLastIndex((item) => {
    room -= Buffer.byteLength(item) + 2;
    return room < 0;
  });
  return items.slice(firstLeftOut + 1);
}

// src/loop/prompt/background.ts
var CAPS = { file: 16e3, prose: 6e3 };
var OWN_LOOP = "They may have been written for another loop. Where they say to choose a task, edit the plan, commit, push or print a closing phrase, the rules above hold instead.";
function goalSections(files, shown, standing = []) {
  const { paths, beside = [] } = files;
  const ofKind = (wanted) => beside.filter(({ kind }) => kind === wanted).map(({ path, text: text2 }) => quote(path, shown(text2)));
  const instructions = paragraphs(...ofKind("prompt"));
  return paragraphs(
    section("The goal", paragraphs(quote(paths.spec, visible(fromDocument(textOf(files.spec)))), ...ofKind("spec"))),
    section("The project's instructions", instructions && paragraphs(instructions, OWN_LOOP)),
    section("The repository's standing instructions", standingSection(standing))
  );
}
function standingSection(files) {
  const cut = (text2) => text2.length > CAPS.file ? `${head(text2, CAPS.file / 2)}

${tail(text2, CAPS.file / 2 - 10)}` : text2;
  const quoted3 = files.map(({ path, text: text2 }) => quote(path, cut(visible(text2))));
  return quoted3.length > 0 ? paragraphs("Follow these. Where the copy in your files differs, these hold.", ...quoted3) : "";
}
function quote(path, text2) {
  const rest = text2.length > CAPS.file ? ", which has the rest" : "";
  return text2 && `From \`${path}\`${rest}:

${fence(head(text2, CAPS.file), "markdown")}`;
}
function placeSection({ sections = [] }, shown) {
  let room = CAPS.prose;
  const parts = sections.toReversed().map(({ heading, prose }, height) => {
    const text3 = room > 0 ? head(shown(prose), room) : "";
    room -= text3.length;
    const marks = "#".repeat(Math.min(sections.length - height, 6));
    return paragraphs(heading && `${marks} ${oneLine(shown(heading), 300)}`, text3);
  });
  const text2 = paragraphs(...parts.reverse());
  if (!text2 || text2 === "# Plan") return "";
  return section(
    "Where it stands in the plan",
    `What it says of this task holds. Its other work is for other iterations.

${fence(text2, "markdown")}`
  );
}

// src/loop/prompt/own-tree.ts
var EXAMPLE = `- [ ] Add the parser in \`src/parse.js\`
  - After: none
- [ ] Add the printer in \`src/print.js\`
  - After: none
- [ ] Use both in \`src/cli.js\`
  - After: 1, 2`;
function ownTreeSection({ phase, isAlone, team }) {
  if (phase === "plan" && team) return section("Side by side", planningForTeam(team));
  if (phase !== "build") return "";
  const copy = "The gates run in another copy of the repository, without the files that git ignores in yours. What they need generated must come from the project's own install, build or test command.";
  if (!team) return copy;
  const beside = "Other agents do other tasks in copies of their own. Change only what your task needs, and reformat nothing else: the loop joins your work with theirs, and runs the gates on both.";
  const numbers = "Stay in your working folder. For a port, a database or a temporary file, use `$RALPH_WORKER`, a number that no one else has.";
  return paragraphs(copy, section("Side by side", paragraphs(!isAlone && beside, numbers)));
}
function planningForTeam(team) {
  return paragraphs(
    `Up to ${team} tasks are worked on at once, each in a tree of its own. Give every task an \`After:\` line: \`none\`, or the positions of the tasks that it needs, counting from 1 and ticked ones too. A task without one waits for all before it.`,
    "Tasks that touch the same file, a lock file or a changelog included, must come one after the other, or their work will conflict. Name the files of each, and split the work so that few are shared.",
    fence(EXAMPLE, "markdown")
  );
}

// src/loop/prompt/pull-request.ts
var LONGEST_DIFF = 2e4;
var ASKS_FOR_RULES = [
  "Where a maintainer says how things are always to be done in this repository, and not only here, also add",
  '`"rules": [{ "id": "the remark", "text": "One short sentence that stands alone." }]`. The loop writes it into',
  "`AGENTS.md`, so do not edit that file for it. Most remarks are no rule, and one that the file has needs no repeating.",
  'If it contradicts a rule there, quote the old one under `"replaces"`.'
].join(" ");
function imagesSection(briefing) {
  const lines = bullets((briefing?.images ?? []).map(({ url, file }) => `${url} is at \`${file}\``));
  return section("Images", lines && `Look at these before you start.

${lines}`);
}
function repliesSection({ task }, { journal }) {
  const ids = answerable(task?.origin, journal);
  if (ids.length === 0) return "";
  const isShared = remarksOf(task?.origin).length > 1;
  const example = JSON.stringify({
    replies: ids.map((id) => ({ id, text: "\u2026", changed: isShared ? false : void 0 }))
  });
  const ofTask = [
    "Answer each remark in your task as a colleague would: what you changed, or why you changed nothing.",
    "A question asks for an answer, not for a change. If no remark needs one, change no file and report `no-change`.",
    "You cannot change the pull request's title or description: if a remark asks for that, say so.",
    isShared ? "Set `changed` to true where you changed something for that remark, and its reply names your commit." : ""
  ];
  const ofGuidance = "Say what you made of the newest guidance, and answer any question in it. What it asks for beyond your task goes in `newTasks`.";
  const advice = remarksOf(task?.origin).length > 0 ? ofTask.join(" ").trim() : ofGuidance;
  return section(
    "Your replies",
    `${advice} Each text is posted where it was asked. Add to your report:

${fence(example, "json")}

${ASKS_FOR_RULES}`
  );
}
function rewordedSection({ task }, { journal }) {
  const texts2 = remarksOf(task?.origin).flatMap(
    (id) => recordsOf(journal, "reworded").findLast(({ replaces }) => replaces === id)?.details ?? []
  );
  return section(
    "Edited since",
    texts2.length > 0 ? paragraphs("These words replace the same remark above.", ...texts2) : ""
  );
}
function diffSection(diff, base) {
  if (!diff) return "";
  const rest = diff.length > LONGEST_DIFF && `\`git diff ${base} HEAD\` has the rest.`;
  return section("The pull request's diff", paragraphs(fence(head(visible(diff), LONGEST_DIFF), "diff"), rest));
}
function laterComments({ task }, { tasks }) {
  const later = tasks.filter(({ state, origin }) => state === "open" && origin?.origin === "change-request");
  const text2 = task && remarksOf(task.origin).length === 0 ? head(later.map(({ details }) => details).join("\n\n"), 6e3) : "";
  return section(
    "Comments that have a later task",
    text2 && `Follow them where they bear on yours, and leave the rest.

${text2}`
  );
}
function pullRequestSection(briefing) {
  const present = briefing?.description && `It now says this. Check that it is true.

${fence(head(briefing.description, 6e3), "markdown")}`;
  if (!briefing?.style) return section("The pull request", present || "");
  const { template, titles } = briefing.style;
  return section(
    "The pull request",
    paragraphs(
      present,
      "Add two keys to your report. They are what its reviewers read first, and tell of the whole diff.",
      "- `title`: one line.\n- `description`: Markdown that says what changed, why, and what to look at first. Keep it short. The loop adds how it was checked.",
      titles.length > 0 && `Follow the style of these titles:

${fence(titles.join("\n"))}`,
      template && `Fill in this template, and keep its headings. Leave each box unticked that is a person's statement.

${fence(template, "markdown")}`
    )
  );
}

// src/loop/prompt/review.ts
var MOST_BYTES = 5e3;
function buildersSection(journal) {
  const lines = recordsOf(journal.slice(-200), "iteration").filter(({ result, summary, lastWords }) => (commitsCode(result) || ticks(result)) && (summary || lastWords)).map(({ task, summary, lastWords }) => {
    const words2 = [.../* @__PURE__ */ new Set([summary, lastWords])].filter(Boolean).join(" ");
    return `- On "${oneLine(task, 80)}": ${oneLine(words2, 1500)}`;
  });
  const lead = "These are claims, not facts. A shortcut is often admitted here.";
  return section(
    "What the builders said last",
    lines.length > 0 ? paragraphs(lead, newest(lines, MOST_BYTES).join("\n")) : ""
  );
}
function earlierChecksSection({ journal, tasks }) {
  const describe = (check) => {
    const dispute = disputeOf(check, tasks);
    const outcome = `It ${check.head} when last run.${dispute ? ` A builder disputes it: ${oneLine(dispute, 600)}` : ""}`;
    return `- ${check.requirement}: \`${oneLine(check.run, 300)}\`. ${outcome}`;
  };
  const lines = latestChecks(journal).map(describe).join("\n");
  const lead = "They are kept, and their files are in `$RALPH_CHECKS`. To replace one, give its requirement again.";
  return section("Checks from earlier reviews", lines && paragraphs(lead, lines));
}
function ownCheckSection({ task }, { journal }) {
  const check = task && checkOf(task, journal);
  if (!check) return "";
  return section(
    "The review's check",
    paragraphs(
      "This must exit 0 too. Its files are in `$RALPH_CHECKS`, where your edits do not last. Copy none into the repository.",
      fence(check.run, "sh"),
      check.after.output && `It printed:

${fence(check.after.output)}`,
      "A model wrote it, and it may be wrong. If it asks for what the goal does not, change nothing, report `no-change`, and say why in `summary`. People then see both sides."
    )
  );
}

// prompts/rewrite.md
var rewrite_default = 'The plan file exists, and the loop cannot be sure which tasks it holds, or in which order. Rewrite it in place so that it\ncan. Plan no new work. These rules go before any above:\n\n- Keep the file\'s format, and every line that need not change. In JSON or YAML, keep one list of tasks, and give an order\n  with `dependsOn`.\n- Give work that has no box a task, with its words. Put the tasks in the order that the writer meant.\n- Keep every open box on a line of its own, with its words unchanged: as a task, as a step under one, or under the heading\n  "Acceptance criteria". Where a doubt is that a box may be no work, and it is none, take away only its brackets.\n- Keep ticked boxes ticked, and skipped or blocked tasks as they are. Tick nothing. Mark a finished section that has no\n  boxes with "(done)" in its heading, and only if the code shows that it is.\n- Put "Notes" in place of "Phase", "Steps" or "Tasks" in a heading that only describes work whose boxes are elsewhere.\n\nThe loop compares the two, and sends back a rewrite that has lost a box or is still in doubt. Its doubts now:\n';

// src/loop/prompt/rewrite.ts
var MOST_DOUBTS2 = 50;
function rewriteSection({ phase }, files) {
  const faults = files.planFault ? [files.planFault] : openDoubts(files);
  if (phase !== "plan" || faults.length === 0) return "";
  const messages = faults.slice(0, MOST_DOUBTS2).map(({ message }) => message);
  return section("Rewrite the plan", paragraphs(rewrite_default.trim(), bullets(messages)));
}

// src/loop/prompt/prompt.ts
var CAPS2 = { guidance: 3e3, learnings: 3e3, flags: 4e3 };
function promptFor(assignment, sources) {
  const { phase, title, attempt, task } = assignment;
  const { config, templates, files } = sources;
  const { paths, journal, plan } = files;
  const asksMustHaves = phase === "review" && MODES[config.mode].mustHaves;
  const shown = (text2) => sources.isFromGitHub ? withoutHiddenText(text2) : visible(text2).trim();
  return render(templates[phase], {
    mode: section(`This work is in ${config.mode} mode`, modeText(config.mode, phase)),
    goal: paragraphs(goalSections(files, shown, sources.instructions), imagesSection(sources.briefing)),
    criteria: asksMustHaves ? section("Must-haves", bullets(mustHavesOf(plan))) : section("Criteria for the whole goal", bullets(plan?.criteria ?? [])),
    task: shown(title),
    details: paragraphs(
      shown(task?.details || task?.origin?.longDetails || ""),
      rewordedSection(assignment, files),
      task && placeSection(task, shown),
      diffSection(sources.diff, sources.base)
    ),
    attempt: String(attempt),
    gates: paragraphs(
      gatesSection(assignment, sources),
      ownCheckSection(assignment, files),
      ownTreeSection(assignment),
      sandboxSection(sources)
    ),
    failure: earlierTries(assignment, sources),
    guidance: paragraphs(
      rewriteSection(assignment, files),
      section("Guidance from the maintainers, newest last", guidanceOf(journal)),
      laterComments(assignment, files),
      repliesSection(assignment, files)
    ),
    learnings: section("What earlier iterations learned", newest(learningsOf(journal), CAPS2.learnings).join("\n")),
    flags: phase === "review" ? section("Flagged by the loop", flagsOf(files)) : "",
    builders: phase === "review" ? buildersSection(journal) : "",
    checks: phase === "review" ? earlierChecksSection(files) : "",
    pull_request: pullRequestSection(sources.briefing),
    base: sources.base,
    spec_file: paths.spec,
    plan_file: paths.plan,
    progress_file: paths.progress,
    report_file: sources.reportFile
  });
}
function mustHavesOf(plan) {
  const ofTasks = plan?.tasks.filter(({ state }) => state !== "skipped").flatMap(({ mustHaves }) => mustHaves);
  return [.../* @__PURE__ */ new Set([...plan?.criteria ?? [], ...ofTasks ?? []])];
}
function gatesSection({ task }, { gates, config }) {
  const redGates = gates.filter(isRed);
  const commands = [
    ...(config.gates ? configuredGates(config.gates) : gates).map(withCondition),
    .../* @__PURE__ */ new Set([...task?.verify ?? [], ...task?.tries.flatMap(({ verify = [] }) => verify) ?? []])
  ];
  const parts = [
    commands.length > 0 ? `The loop runs these, and each must exit 0:

${fence(commands.join("\n"), "sh")}` : "There is no gate yet. The loop picks up the usual test command of the project once it has one.",
    task?.origin?.origin === "check" && "If no change to the code can fix the check, change nothing and report `no-change`.",
    task?.gatesLater && "The plan lets this task leave the project's gates red."
  ];
  if (redGates.length > 0) {
    const { reason, output } = describeFailures(redGates);
    const advice = task ? "Fix that too, and report `progress` if it takes more than one iteration." : "The first task must fix that.";
    parts.push(
      `Already red, before your work: ${reason} No task is ticked until the gates are green. ${advice}`,
      fence(output)
    );
  }
  return section("Gates", parts.filter(Boolean).join("\n\n"));
}
function sandboxSection({ blocked }) {
  if (!blocked) return "";
  const rules = "Only the repository's files last. What you do in `.git`, such as a commit or a stash, is thrown away when you end, and submodules cannot be changed. So is what you install or write elsewhere. The network may reach only package registries.";
  const advice = "Only a person can do that. If the task cannot be done without, say `blocked` and give that line.";
  return section("The sandbox", paragraphs(rules, blocked.length > 0 && `${blockedMessage(blocked)} ${advice}`));
}
function withCondition({ command, paths, at }) {
  const when = at ? "Only once all tasks are done" : paths && `Only when the work touches ${paths.join(", ")}`;
  return when ? `# ${when}:
${command}` : command;
}
function earlierTries({ tries }, { earlierWork }) {
  const last = tries.at(-1);
  if (!last) return "";
  const telling = tries.findLast(({ result, alone, objection: objection2 }) => result !== "interrupted" || alone || objection2 === "gaps") ?? last;
  const parts = [
    howItEnded(telling),
    telling.output && fence(telling.output),
    telling.summary && `Its own summary: ${oneLine(telling.summary, 600)}`,
    telling.question && `It asked this, and the guidance below may answer it: ${head(telling.question, 1e3)}`,
    earlierWork?.isInFiles && (earlierWork.rest ? "Only part of its work is in your files, uncommitted. The task is not done until you have made the rest again." : "Its work is in your files, uncommitted. Fix it, or throw it away. If it is already right, check it and say `done` in your report."),
    earlierWork?.rest && `Work that it saved is left out of your files, since the branch or the task has changed. \`git show ${earlierWork.rest}\` has it, if it is of use.`
  ];
  return section("Earlier work on this", parts.filter(Boolean).join("\n\n"));
}
function howItEnded({ result, objection: objection2, reason = "" }) {
  if (commitsCode(result)) return "The last iteration made progress, and its work is committed.";
  if (objection2 !== "gaps") return `The last attempt ended as \`${result}\`. ${reason}`;
  return "The last attempt passes the gates, but its tests miss what is listed here. Add tests for what matters of it, and take out code that is not needed. You are asked only once.";
}
function guidanceOf(journal) {
  const all = recordsOf(journal, "request").flatMap(
    ({ guidance, by }) => guidance ? [`${by ?? "A maintainer"} wrote:

${fence(guidance)}`] : []
  );
  const lastIteration = journal.findLastIndex(
    (record) => record.type === "iteration" && record.result !== "interrupted"
  );
  const unseen2 = recordsOf(journal.slice(lastIteration + 1), "request").filter(({ guidance }) => guidance).length;
  return [...newest(all.slice(0, all.length - unseen2), CAPS2.guidance), ...all.slice(all.length - unseen2)].join("\n\n");
}
function learningsOf(journal) {
  const recent = recordsOf(journal.slice(-200), "iteration").flatMap(
    ({ learnings = [] }) => learnings.map((text2) => `- ${text2}`)
  );
  return [...new Set(recent.reverse())].reverse();
}
function flagsOf({ plan, journal, paths }) {
  const { tasks, gaps } = overviewOf(plan?.tasks ?? [], journal);
  const flags = [...gaps.map(({ flag }) => flag), ...tasks.flatMap((task) => task.flags)];
  const isUrgent = ({ kind, file }) => kind === "test-change" || file !== void 0;
  const lines = flags.toSorted((a, b) => Number(isUrgent(a)) - Number(isUrgent(b))).map((flag) => `- ${flag.kind}: ${oneLine(flagText(flag))}`);
  const shown = newest(lines, CAPS2.flags);
  return [
    ...shown,
    ...shown.length < lines.length ? [`- Read the others in \`${paths.progress}\`, on its "Flag:" lines.`] : []
  ].join("\n");
}

// src/loop/phases/new-tasks.ts
var MOST_AN_ITERATION = 5;
var MOST_A_REQUEST = 20;
var LONGEST_TITLE = 300;
function discoveredTasks({ tasks, journal }, texts2) {
  if (texts2.length === 0) return {};
  const fresh = newTasks(
    texts2,
    "agent",
    tasks.map(({ title }) => title)
  );
  const used = recordsOf(since(journal, isPersonsRequest), "task").filter(({ origin }) => origin === "agent").length;
  const room = Math.max(0, Math.min(MOST_AN_ITERATION, MOST_A_REQUEST - used));
  const names = formatList(fresh.slice(room).map(({ title }) => `"${title}"`));
  const caps = `Agents may add ${MOST_AN_ITERATION} tasks an iteration and ${MOST_A_REQUEST} a request.`;
  return { newTasks: fresh.slice(0, room), warnings: names ? [`${caps} Not added: ${names}.`] : [] };
}
function newTasks(texts2, origin, known) {
  const seen = new Set(known.map(essence));
  return texts2.flatMap((raw) => {
    const text2 = visible(raw).trim().replace(/^[-*]\s+(\[.?\]\s+)?/, "");
    const title = oneLine(text2, LONGEST_TITLE);
    if (!essence(title) || seen.has(essence(title))) return [];
    seen.add(essence(title));
    return [{ title, origin, details: title === oneLine(text2) ? void 0 : text2 }];
  });
}
function essence(text2) {
  return text2.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

// src/loop/phases/review.ts
var MOST_FINDINGS = 20;
function judgeReview(config, { files }, { report }) {
  if (!report)
    return rejection("report", "The review wrote no report to $RALPH_REPORT, so it says nothing about the work.");
  if (report.status === "progress") return rejection("report", "The review reported that it had not finished.");
  const answers = (report.mustHaves ?? []).map(({ text: text2, met }) => ({ text: oneLine(text2, 300), met }));
  if (MODES[config.mode].mustHaves) {
    const isAnswered = (text2) => report.mustHaves?.some((answer) => essence(answer.text).includes(essence(text2))) ?? false;
    const unanswered = mustHavesOf(files.plan).filter((text2) => !isAnswered(text2));
    if (unanswered.length > 0)
      return rejection(
        "report",
        `The review did not answer these in "mustHaves": ${formatList(unanswered.map((text2) => `"${text2}"`))}.`
      );
    if (answers.length === 0)
      return rejection(
        "report",
        `In spec mode the review must name the goal's must-haves in "mustHaves", and answer each.`
      );
  }
  const kept = latestChecks(files.journal);
  const unmet = answers.filter(({ met }) => !met).map(({ text: text2 }) => `Meet the must-have: ${text2}`);
  const tasks = newTasks(report.newTasks?.length ? report.newTasks : unmet, "review", []);
  return {
    record: {
      result: "reviewed",
      findings: tasks.map(({ title }) => title),
      mustHaves: answers.length > 0 ? answers : void 0,
      checks: kept.length > 0 ? kept : void 0
    },
    newTasks: tasks.slice(0, MOST_FINDINGS),
    warnings: tasks.length > MOST_FINDINGS ? [`The review has ${tasks.length} findings. The first ${MOST_FINDINGS} became tasks.`] : []
  };
}
async function judgeWithChecks(run2, state, attempt) {
  const { record, newTasks: findings = [], warnings = [] } = judgeReview(run2.config, state, attempt);
  const { checks, log } = await checkBothSides(run2, state, checksAfter(state.files, attempt));
  const tasks = unmetChecks(checks, state.files.tasks).map(taskFor);
  const count = attempt.report?.checks?.length ?? 0;
  const excess = count > MOST_CHECKS ? [`The review has ${count} checks. Only the last ${MOST_CHECKS} were run.`] : [];
  return { record: { ...record, checks }, newTasks: [...tasks, ...findings], log, warnings: [...warnings, ...excess] };
}

// src/loop/verdict.ts
function verdictWithoutGates(situation, attempt) {
  const { state, config, clock } = situation;
  const { ending } = attempt;
  switch (ending.kind) {
    case "finished":
      if (attempt.phase === "plan") return judgePlan(config, state.files, attempt);
      if (attempt.phase === "review") return withoutChecks(situation, attempt);
      return withoutItsTask(state, attempt);
    case "question":
      return { record: { result: "blocked", question: ending.question } };
    case "bad-report":
      return rejection("report", ending.reason);
    case "failed":
    case "timed-out":
      return { record: { result: ending.kind, reason: ending.reason, output: ending.output } };
    case "cancelled":
      return interrupted(ending.reason ?? interruption(clock.isCancelled, config, state.files.journal).reason);
    default:
      if (ending.kind !== "budget" || attempt.isAlone) return interrupted(haltStop(ending, state, config)?.reason);
      return sentBack("share-used", "It used up its share of the money that was left.");
  }
}
function withoutChecks({ state, config }, attempt) {
  const verdict = judgeReview(config, state, attempt);
  return verdict.record.result === "reviewed" && attempt.report?.checks?.length ? void 0 : verdict;
}
function withoutItsTask(state, attempt) {
  const task = taskOf(state, attempt);
  if (task?.state === "skipped") return interrupted("Its task was skipped.", "task-changed");
  const isSame2 = task?.state === "open" && task.title === attempt.title && task.details === attempt.task?.details;
  return isSame2 ? void 0 : interrupted("Someone else changed this task meanwhile.", "task-changed");
}

// src/loop/decide.ts
var RULES2 = [
  rememberRules,
  awaitRequest,
  cancelUnwantedAgents,
  leaveAtOnce,
  judgeKeptAttempt,
  recordAttempts,
  awaitBaseline,
  judgeNextAttempt,
  readInbox,
  endEarly,
  workBesideOthers
];
function decide(state, config, clock) {
  const situation = { state, config, clock };
  for (const rule2 of RULES2) {
    const step = rule2(situation);
    if (step) return step;
  }
  return nextWork(situation);
}
function rememberRules({ state, clock }) {
  const isQuiet = state.attempts.length === 0 && !state.isCheckingHead;
  const mayPush = !state.error && !state.closed && !clock.isCancelled && !clock.isTimeUp;
  const isWanted = state.request ? true : state.isInboxRead;
  return isQuiet && mayPush && isWanted && waitingRules(state.files.journal).length > 0 ? { kind: "remember" } : void 0;
}
function awaitRequest({ state }) {
  if (state.request) return void 0;
  if (state.deadRun) return { kind: "stop", stop: state.deadRun };
  return { kind: state.isInboxRead ? "idle" : "read-inbox" };
}
function cancelUnwantedAgents(situation) {
  const { state } = situation;
  const stop2 = reasonToEnd(situation);
  const isWanted = ({ task }) => !task || state.files.tasks.some(({ id, state: mark }) => id === task.id && mark === "open");
  const attempts = withStatus(state, "running").filter((one) => !one.isCancelled && (stop2 || !isWanted(one)));
  if (attempts.length === 0) return void 0;
  return { kind: "cancel", attempts, reason: stop2?.reason ?? "Its task is no longer open." };
}
function leaveAtOnce(situation) {
  const { state, config, clock } = situation;
  const stop2 = reasonToEnd(situation);
  if (stop2 && (state.error || state.closed)) return stopWhenQuiet(state, stop2);
  if (clock.isCancelled) return stopWhenQuiet(state, stop2 ?? interruption(true, config, state.files.journal));
  return void 0;
}
function judgeKeptAttempt(situation) {
  const { state } = situation;
  const ready = withStatus(state, "ready");
  const mayMoveHead = withStatus(state, "judged").length > 0 || ready.some((one) => verdictWithoutGates(situation, one));
  return ready[0]?.isOnLog && state.baseline && !mayMoveHead ? judgeNextAttempt(situation) : void 0;
}
function recordAttempts(situation) {
  const { state } = situation;
  const hasNews = withStatus(state, "ready").some((one) => !one.isOnLog || verdictWithoutGates(situation, one));
  return hasNews || withStatus(state, "judged").length > 0 ? { kind: "record" } : void 0;
}
function awaitBaseline({ state }) {
  return state.isCheckingHead ? { kind: "wait" } : void 0;
}
function judgeNextAttempt({ state, clock }) {
  const [attempt] = withStatus(state, "ready");
  if (!attempt || isJudging(state) || clock.isTimeUp || state.request?.stop) return void 0;
  return state.baseline ? { kind: "judge", attempt } : { kind: "check-head" };
}
function readInbox({ state, clock }) {
  const canWait = withStatus(state, "judging").some(({ isAlone }) => isAlone);
  return state.isInboxRead || clock.isTimeUp || canWait ? void 0 : { kind: "read-inbox" };
}
function endEarly(situation) {
  const { state, config, clock } = situation;
  const stop2 = reasonToEnd(situation);
  if (stop2) return stopWhenQuiet(state, stop2);
  const wasCutShort = !state.baseline || state.attempts.length > 0 || state.iterations.at(-1)?.result === "interrupted";
  if (clock.isTimeUp && wasCutShort) return stopWhenQuiet(state, interruption(false, config, state.files.journal));
  return void 0;
}
function workBesideOthers(situation) {
  const { state } = situation;
  if (state.attempts.length === 0) return void 0;
  const step = nextWork(situation);
  const canGo = step.kind === "attempt" || step.kind === "check-head" && !isJudging(state);
  return canGo ? step : { kind: "wait" };
}
function reasonToEnd({ state, config }) {
  const { error, closed, request } = state;
  if (error) return { outcome: "error", ...error };
  if (closed) return { outcome: "stopped", cause: closed.cause, reason: closed.reason };
  if (request?.stop) return { outcome: "stopped", cause: "asked", reason: `${request.stop.by} asked Ralph to stop.` };
  return haltStop(state.halt, state, config);
}
function stopWhenQuiet(state, stop2) {
  const isBusy = state.isCheckingHead || isJudging(state) || withStatus(state, "running").length > 0;
  return isBusy ? { kind: "wait" } : { kind: "stop", stop: stop2 };
}
function isJudging(state) {
  return withStatus(state, "judging").length > 0;
}

// src/loop/integrate/ending.ts
import { basename, dirname } from "node:path";

// src/loop/integrate/commit-message.ts
var WIDTH = 100;
var TYPES = { fix: "fix", explore: "docs" };
var SUBJECTS = {
  planned: "plan the work",
  "no-change": "tick a task that needs no change",
  blocked: "mark a task as blocked"
};
function bookkeepingMessage(subject) {
  return `chore(ralph): ${subject}
`;
}
function iterationMessage(record, mode, { title, testChanges = [] } = {}) {
  const { n, phase, task, result, summary, reason } = record;
  const subject = commitsCode(result) ? plainLine(title ?? "", WIDTH - 10) || `${TYPES[mode] ?? "feat"}: ${asSubject(task)}` : `chore(ralph): ${SUBJECTS[result] ?? "update the plan"}`;
  const paragraphs2 = [phase === "build" ? `For the task "${task}".` : void 0, summary, reason];
  const body = paragraphs2.flatMap((text2) => text2 ? [wrap(plainLine(text2, 1e3))] : []);
  const reasons = (record.flags?.some(({ kind }) => kind === "test-change") ? testChanges : []).map(
    ({ file, reason: why }) => testChangeTrailer(file, why)
  );
  const trailers = [...reasons, `Ralph-Iteration: ${n}`, `Ralph-Result: ${result}`];
  return `${[subject, ...body, trailers.join("\n")].join("\n\n")}
`;
}
function testChangeTrailer(file, reason) {
  const [start, text2] = [`Test-Change: ${plainLine(file)}:`, plainLine(reason, 300)];
  return start.length + text2.length < WIDTH ? `${start} ${text2}` : `${start}
${wrap(text2).replace(/^ ?/gm, " ")}`;
}
function asSubject(task) {
  const text2 = plainLine(task, 64).replace(/[.\s]+$/, "");
  return /^[A-Z]?[a-z]+(\s|$)/.test(text2) ? text2.charAt(0).toLowerCase() + text2.slice(1) : `complete ${text2}`.trim();
}
function wrap(text2) {
  const lines = text2.match(/\S.{0,70}(?=\s|$)|\S{72}/gu) ?? [];
  return lines.map((line) => line.replace(/^(?=---|#)/, " ")).join("\n");
}

// src/journal/progress.ts
function progressEntry(record) {
  if (record.type === "iteration") return describeIteration(record);
  if (record.type === "rechecked" && record.checks)
    return `## The review's checks, run again

${record.checks.map((check) => `- ${describeCheck(check)}`).join("\n")}`;
  if (record.type !== "request" || !record.guidance) return void 0;
  return `## Guidance${record.by ? ` from ${record.by}` : ""}

${fence(record.guidance)}`;
}
function describeIteration(record) {
  const bullets2 = (label, items = []) => items.map((item) => `- ${label}: ${oneLine(item)}`).join("\n");
  return [
    `## Iteration ${record.n}, ${record.result}: ${oneLine(record.task)}`,
    record.summary && oneLine(record.summary),
    record.reason && oneLine(record.reason),
    record.output && fence(tail(record.output, 1500)),
    record.question && `Question: ${oneLine(record.question)}`,
    bullets2("Finding", record.findings),
    bullets2("Check", record.checks?.map(describeCheck)),
    bullets2("Flag", record.flags?.map(flagText)),
    bullets2("Learned", record.learnings)
  ].filter(Boolean).join("\n\n");
}

// src/loop/integrate/edits.ts
var NEWLINE = 10;
function withLogFile(files, name, content) {
  if (files.log.get(name) === content) return files;
  const log = new Map(files.log);
  if (content) log.set(name, content);
  else log.delete(name);
  return { ...files, log };
}
function withLogFiles(files, edits = /* @__PURE__ */ new Map()) {
  return [...edits].reduce((next, [name, content]) => withLogFile(next, name, content), files);
}
function withPatches(files, n, patches) {
  return withLogFile(withLogFile(files, LOG.patch(n), patches.work), LOG.protectedPatch(n), patches.protected);
}
function withRecord(files, record) {
  return tracked(append(files, withTaskList(files, record)));
}
function withMark(files, record, task, state) {
  const text2 = files.plan?.mark(files.tasks.indexOf(task), state) ?? "";
  return tracked(withPlanText(append(files, withTaskList(files, record)), text2));
}
function isOnBranch(files, task) {
  return !isPlanInLog(files) && !unwrittenTasks(files.journal).some(({ taskId }) => taskId === task.id);
}
function withNewPlan(files, record, text2) {
  const next = withPlanText(files, text2);
  const tasks = trackTasks(next.plan?.tasks ?? [], [...files.journal, withTaskList(files, record)], false);
  return tracked(append(next, { ...record, tasks: tasks.map(toKnown) }));
}
function withTasks(files, incoming) {
  const readable = (text2) => text2.replaceAll("\uFFFD", "?");
  let room = LIMITS.planBytes / 2 - (files.planFile?.length ?? 0);
  const added = incoming.slice(0, LIMITS.planTasks - files.tasks.length).map(({ replaces: _, ...task }) => {
    const details = task.details && readable(task.details);
    room -= Buffer.byteLength(details ?? "");
    const words2 = room < 0 && task.remarks ? { details: void 0, longDetails: details } : { details };
    return { ...task, title: readable(task.title), ...words2 };
  });
  if (added.length === 0 || files.planFault) return files;
  let next = withPlanText(files, withAdded(files.plan, added));
  const firstId = nextTaskId(files.tasks, files.journal);
  for (const [index, task] of added.entries()) {
    const title = next.plan?.tasks[files.tasks.length + index]?.title ?? task.title;
    const record = { type: "task", ...task, title, taskId: firstId + index };
    next = append(next, index === 0 ? withTaskList(files, record) : record);
  }
  return tracked(next);
}
function withDetectedGates(files, gates) {
  const seen = detectedGates(files.journal);
  if (gates.every(({ name }) => name in seen)) return files;
  const all = { ...seen, ...Object.fromEntries(gates.map(({ name, command }) => [name, command])) };
  return append(files, { type: "gates", gates: all });
}
function withBlocked(files, all = []) {
  const hosts = all.filter((host) => !blockedHosts(files.journal).includes(host));
  return hosts.length > 0 ? append(files, { type: "blocked", hosts }) : files;
}
function withTaskList({ plan, tasks, journal }, record) {
  const hasList = record.type === "request" || record.type === "started" || record.type === "task" || record.type === "iteration";
  return plan && hasList ? { ...record, tasks: taskListFor(tasks, journal) } : record;
}
function append(files, entry) {
  const now = /* @__PURE__ */ new Date();
  const record = { at: now.toISOString(), ...entry };
  const before = files.log.get(LOG.journal) ?? Buffer.of();
  const gap = before.length === 0 || before.at(-1) === NEWLINE ? "" : "\n";
  const content = Buffer.concat([before, Buffer.from(gap + printRecord(record, now))]);
  const next = withLogFile({ ...files, journal: [...files.journal, record] }, LOG.journal, content);
  const note = progressEntry(record);
  const progress = textOf(files.log.get(LOG.progress)) || "# Progress\n";
  return withLogFile(next, LOG.progress, Buffer.from(note ? appendToDocument(progress, note) : progress));
}
function withPlanText(files, text2) {
  const path = files.paths.plan;
  const planFile = writePlan(files.planFile ?? Buffer.of(), text2, path);
  const plan = readPlanFile(planFile, path, knownAsTask(files.journal));
  const next = { ...files, planFile, plan, planFault: void 0 };
  const before = new Set(files.plan?.doubts.map(doubtId));
  const raised = plan.doubts.map(doubtId).filter((id) => !before.has(id));
  return raised.length > 0 ? append(next, { type: "edited", settled: raised }) : next;
}
function tracked(files) {
  return { ...files, tasks: trackTasks(files.plan?.tasks ?? [], files.journal) };
}

// src/loop/integrate/follow.ts
async function followBranch(run2, state) {
  const position = await run2.publisher.fetch();
  if (!position || position.isBranchGone)
    return {
      ...state,
      closed: { cause: "closed", reason: "The branch was deleted.", isBranchGone: true },
      published: { ...state.published, log: position?.log }
    };
  let theirs = await run2.store.load(position);
  if (state.request && isBehind(theirs.files, state.files)) theirs = await run2.store.load(position, state.files.log);
  await run2.crew.follow(theirs);
  const hasMoved = theirs.head !== state.head;
  if (hasMoved && state.request)
    run2.notice("info", `The branch has been moved to ${shortSha(theirs.head)}. The run goes on from there.`);
  const moved = {
    ...state,
    ...theirs,
    files: { ...theirs.files, spec: theirs.files.spec ?? state.files.spec },
    baseline: theirs.tree === state.tree ? state.baseline : theirs.baseline,
    deadRun: void 0,
    isInboxRead: state.isInboxRead && !hasMoved && theirs.published.log === state.published.log
  };
  if (state.request && jobsIn(theirs) > jobsIn(state))
    moved.closed = { cause: "taken-over", reason: "A later job has taken over." };
  return withCodeChange(run2.store.trees, carryAttempts(state, moved));
}
function isBehind(theirs, ours) {
  return textOf(ours.log.get(LOG.journal)).startsWith(textOf(theirs.log.get(LOG.journal))) && theirs.journal.length < ours.journal.length;
}
function jobsIn({ files }) {
  return recordsOf(files.journal, "started").filter(({ url }) => url).length;
}
function carryAttempts(before, moved) {
  const { tasks, journal } = moved.files;
  const ids = recognise(tasks, before.files.tasks.map(toKnown));
  const judged = new Set(recordsOf(journal, "iteration").map(({ n }) => n));
  const stored = new Set(recordsOf(journal, "attempt").map(({ n }) => n));
  const attempts = [];
  let free = nextIteration(moved);
  for (const attempt of before.attempts) {
    const isOnLog = attempt.status !== "running" && attempt.isOnLog;
    if (isOnLog && attempt.status !== "judging" && (judged.has(attempt.n) || moved.closed?.cause === "taken-over"))
      continue;
    const n = !isOnLog && (judged.has(attempt.n) || stored.has(attempt.n)) ? free++ : attempt.n;
    const task = attempt.task && { ...attempt.task, id: tasks[ids.indexOf(attempt.task.id)]?.id ?? NO_TASK };
    attempts.push({ ...moved.head === before.head ? attempt : onNewHead(attempt), n, task });
  }
  return { ...moved, attempts };
}
function onNewHead(attempt) {
  if (attempt.status !== "judged") return attempt;
  const { accepted, record } = attempt.verdict;
  if (!accepted && record.result !== "blocked") return attempt;
  return { ...attempt, status: "ready", rejudged: (attempt.rejudged ?? 0) + 1 };
}

// src/loop/integrate/integrate.ts
var MOST_LOST_PUSHES = 10;
async function integrate(run2, state, update) {
  const { publisher, store } = run2;
  const made = update.commit && await commitToBranch(run2, update.next, update.commit);
  const next = made ?? update.next;
  const files = logOf(run2, next);
  const { log: parent, inLog } = state.published;
  const tips = await publisher.publish({
    from: { head: state.head, log: parent },
    commit: made?.head,
    commitLog: (head2) => store.commitLog({ parent, files: differences(inLog, files.log), subject: update.subject, head: head2 })
  });
  if (!tips) {
    if (state.lostPushes + 1 >= MOST_LOST_PUSHES)
      throw new RunError("The branch kept moving, so Ralph could not push. Run it again when the pushes have ended.");
    return { ...await followBranch(run2, state), lostPushes: state.lostPushes + 1 };
  }
  for (const warning of update.warnings ?? []) run2.notice("warning", warning);
  const iteration = update.commit?.iteration;
  return withCodeChange(store.trees, {
    ...next,
    head: tips.head,
    commits: iteration ? new Map(next.commits).set(iteration, tips.head) : next.commits,
    files,
    published: { ...next.published, log: tips.log, inLog: files.log },
    lostPushes: 0
  });
}
async function commitToBranch({ store, paths }, state, { message, merged }) {
  const { files, published } = state;
  const wanted = new Map(published.onBranch);
  for (const path of published.outdated) wanted.delete(path);
  if (files.spec) wanted.set(paths.spec, files.spec);
  if (files.planFile) wanted.set(paths.plan, files.planFile);
  const isInOwnFolder = (path) => isInFolder(path, paths);
  if (files.isCleanedUp) for (const path of [...wanted.keys()].filter(isInOwnFolder)) wanted.delete(path);
  const attributes = [...wanted.keys()].some(isInOwnFolder) ? await store.attributesFor(wanted) : [];
  for (const { path, content } of attributes) wanted.set(path, Buffer.from(content ?? ""));
  const changed = differences(
    attributes.length > 0 ? new Map([...published.onBranch.keys()].map((path) => [path, Buffer.of()])) : published.onBranch,
    wanted
  );
  const written = [...changed].map(
    ([path, content]) => ({ path, content, isConverted: !isInOwnFolder(path) })
  );
  const tree = await store.trees.withFiles(state.tree, written);
  const head2 = await store.commit(tree, merged ? [state.head, merged] : [state.head], message);
  const writesTasks = !isPlanInLog(files) && unwrittenTasks(files.journal).length > 0;
  return {
    ...state,
    head: head2,
    tree,
    files: writesTasks ? withRecord(files, { type: "written" }) : files,
    published: { ...published, onBranch: wanted }
  };
}
function logOf({ crew, config, secrets }, state) {
  let files = withBlocked(state.files, crew.blocked());
  files = withLogFile(files, LOG.spec, files.isCleanedUp ? files.spec : void 0);
  files = withLogFile(files, LOG.plan, isPlanInLog(files) ? files.planFile : void 0);
  if (!state.baseline) return files;
  const gates = printBaseline(state.baseline, state.tree, config);
  return withLogFile(files, LOG.gates, gates === void 0 ? void 0 : Buffer.from(secrets.redact(gates)));
}
function differences(from, to) {
  const changed = /* @__PURE__ */ new Map();
  for (const name of from.keys()) if (!to.has(name)) changed.set(name, void 0);
  for (const [name, content] of to) if (!from.get(name)?.equals(content)) changed.set(name, content);
  return changed;
}

// src/git/publisher.ts
var RefusedContent = class extends RunError {
};

// src/loop/phases/build.ts
var FEEDBACK2 = ["review", "thread", "change-request", "check"];
async function judgeBuild(run2, state, attempt, task, more) {
  const { start, merge, report } = attempt;
  const isEmpty = (tree2) => tree2 === start && !merge;
  const ofEmptyWork = emptyWork(attempt, task);
  const early = objection(attempt, task) ?? await checkConflicts(run2, attempt);
  if (early) return early;
  if (isEmpty(attempt.tree) && ofEmptyWork) return ofEmptyWork;
  const baseline = state.baseline;
  const terms = termsOf(run2, state, attempt, task, [.../* @__PURE__ */ new Set([...task.verify, ...more])]);
  const referee = await run2.crew.referee(state, attempt);
  const { refusal, tree, project, verify, evidence, ...grounds } = await judge(referee, start, attempt.tree, terms);
  if (baseline.isReused && project.some(({ cause }) => cause === "not-found")) return "stale-baseline";
  const gates = [...project, ...verify].map(({ name, kind, status }) => ({ name, kind, status }));
  if (refusal) {
    const reason = refusal.reason + whoseChecks(verify, task, state) + whatStayedBehind(attempt, [...project, ...verify]);
    return { record: { ...rejection("referee", reason, refusal.output).record, gates } };
  }
  if (isEmpty(tree) && ofEmptyWork) return ofEmptyWork;
  const check = terms.isFinished ? checkOf(task, state.files.journal) : void 0;
  const checked = check && await checkWork(run2, state, attempt, check, tree);
  if (check && checked?.status === "failed") {
    const fault = `The review's check of "${check.requirement}" still fails.`;
    if (!isEmpty(tree)) return { record: { ...rejection("referee", fault, checked.output).record, gates } };
    grounds.flags.push({ kind: "disputed", text: `${fault} The builder holds that the check is wrong.` });
  }
  const gaps = grounds.flags.filter(isGap);
  if (terms.isFinished && gaps.length > 0 && mayGoBack(run2, state, task)) return forMoreTests(gaps, gates);
  const finished = terms.isFinished ? "passed" : "progress";
  const result = isEmpty(tree) ? "no-change" : finished;
  const changed = pathsOf(await run2.store.trees.diff(start, tree));
  const runs = withRuns(baseline.runs, project);
  const isClean = terms.scope === "clean" ? terms.isFinished : isEmpty(tree) && baseline.isClean;
  return {
    record: {
      ...grounds,
      result,
      gates,
      docsOnly: changed.length > 0 && changed.every(isDocumentation) || void 0,
      evidence: ticks(result) ? evidenceOf(task, { ...grounds, evidence }) : void 0
    },
    accepted: {
      tree,
      changed,
      merged: merge?.commit,
      baseline: { runs, isClean, isReused: isEmpty(tree) && baseline.isReused }
    },
    ...discoveredTasks(state.files, report?.newTasks ?? [])
  };
}
function mayGoBack({ config, clock }, state, { tries }) {
  if (!MODES[config.mode].closesGaps || tries.some(({ objection: objection2 }) => objection2 === "gaps")) return false;
  const hasIteration = iterationsUsed(state) < (state.request?.iterations ?? config["max-iterations"]);
  return hasIteration && moneyLeft(state, config).dollars > 0 && !clock().isTimeUp;
}
function forMoreTests(gaps, gates) {
  const { record } = interrupted("It passes, but its tests leave gaps, so it goes back once for more.", "gaps");
  return { record: { ...record, gates, output: gaps.map(flagText).join("\n") } };
}
function othersChecks({ files }, { seen }, task) {
  const ticked = recordsOf(files.journal, "iteration").slice(seen).filter(({ result }) => ticks(result));
  const commands = [
    ...task.tries.flatMap(({ verify = [] }) => verify),
    ...ticked.flatMap(({ taskId }) => files.tasks.find(({ id }) => id === taskId)?.verify ?? [])
  ];
  return [...new Set(commands)].filter((command) => files.tasks.some(({ verify }) => verify.includes(command)));
}
function whoseChecks(runs, own, { files }) {
  const failed = runs.filter((one) => isRed(one) && !own.verify.includes(one.command));
  const owners = files.tasks.filter(({ verify }) => failed.some(({ command }) => verify.includes(command)));
  const names = formatList(owners.map(({ title }) => `"${title}"`));
  return owners.length > 0 ? ` That checks ${names}, which was done beside this task.` : "";
}
function whatStayedBehind({ ignored = [] }, runs) {
  if (ignored.length === 0 || !runs.some(isRed)) return "";
  return ` The gates run without what the agent wrote outside git: ${formatList(ignored)}. Commit what they need, or have "setup" or the project's own commands make it.`;
}
function objection({ refusal, isUntouched, report, protected: guarded }, { tries }) {
  if (refusal) return rejection("unstorable", refusal);
  if (!isUntouched || report || guarded || tries.at(-1)?.objection === "gaps") return void 0;
  const reason = "The agent left the last attempt's work untouched, and wrote no report to say that it is finished.";
  const earlier = tries.findLast((record) => record.objection !== "untouched");
  return rejection("untouched", reason, [earlier?.reason, earlier?.output].filter(Boolean).join("\n") || void 0);
}
function emptyWork(attempt, { origin }) {
  const { report, ignored = [] } = attempt;
  if (attempt.protected) {
    const reason = "The work changes only protected paths, so a person must apply it.";
    return { record: { result: "blocked", objection: "protected", reason } };
  }
  if (report?.status === "no-change" && origin?.origin === "check") {
    const reason = "The agent found nothing in the code that would fix this check.";
    return { record: { result: "blocked", objection: "unfixable", reason } };
  }
  const remarks = remarksOf(origin);
  const hasAnswered = remarks.length > 0 && report?.status !== "progress" && repliesTo(remarks, report).length === remarks.length;
  if (report?.status === "no-change" || hasAnswered) return void 0;
  const aside = ignored.length > 0 ? ` Git ignores ${formatList(ignored)}.` : "";
  return rejection(
    "no-work",
    `The agent changed nothing. If the task needs no change, the report must say "no-change".${aside}`
  );
}
function evidenceOf({ tries }, own) {
  const earlier = tries.filter(({ result }) => commitsCode(result));
  const isWhole = [...earlier, own].every(({ flags = [], cutShort }) => !cutShort && !flags.some(isGap));
  const hasProof = earlier.some(({ proven, mutants }) => proven && mutants);
  return own.evidence === "checked" && isWhole && hasProof ? "proven" : own.evidence;
}
function hasFailedFirst({ tries }) {
  return tries.some(({ proven, result }) => proven && commitsCode(result));
}
function termsOf({ config }, state, attempt, task, verify) {
  const { report, merge, ignored } = attempt;
  const baseline = state.baseline?.runs ?? [];
  const proof = FEEDBACK2.includes(task.origin?.origin) ? "wanted" : "required";
  return {
    baseline,
    seenGates: { ...commandsOf(baseline), ...detectedGates(state.files.journal) },
    verify,
    isFinished: report?.status !== "progress" || merge !== void 0,
    mayLeaveRed: task.gatesLater,
    testChanges: report?.testChanges ?? [],
    reasonsGoIn: `the report's "testChanges"`,
    base: state.base,
    scope: task.origin?.origin === "clean-repair" ? "clean" : "task",
    proof: MODES[config.mode].testsFirst && !hasFailedFirst(task) ? proof : "none",
    isFix: MODES[config.mode].mendsFault && !task.origin && !hasFailedFirst(task),
    merge: merge && { ours: state.tree, conflicts: merge.conflicts },
    ignored
  };
}

// src/loop/integrate/iteration.ts
var LONGEST_DESCRIPTION = 1e4;
function iterationUpdate(state, attempt, verdict, config) {
  const { accepted, plan, newTasks: newTasks2 = [] } = verdict;
  const warnings = [...verdict.warnings ?? []];
  const { n } = attempt;
  const task = taskOf(state, attempt);
  const patches = { ...attempt.patches, work: accepted ? void 0 : attempt.patches.work };
  const verify = task && !ticks(verdict.record.result) ? othersChecks(state, attempt, task) : [];
  const owed = answerable(task?.origin, state.files.journal);
  const report = wasHeard(verdict.record) ? attempt.report : void 0;
  const record = {
    ...recordOf(attempt, verdict),
    ...report && wordsOf2(report, attempt, verdict, task, owed),
    patch: patches.work && true,
    verify: verify.length > 0 ? verify : void 0
  };
  const mark = markAfter(record);
  const detected = config.gates ? [] : [...state.baseline?.runs ?? [], ...accepted?.baseline.runs ?? []];
  let files = withDetectedGates(state.files, detected);
  if (plan !== void 0) files = withNewPlan(files, record, plan);
  else files = task && mark ? withMark(files, record, task, mark) : withRecord(files, record);
  try {
    files = withTasks(files, newTasks2);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const titles = formatList(newTasks2.map(({ title }) => `"${title}"`));
    warnings.push(`The agent's new tasks were left out: ${titles}. ${error.message}`);
  }
  for (const rule2 of report ? rulesFrom(report, owed, files.journal) : []) files = withRecord(files, rule2);
  for (const name of [LOG.attempt(n), ...outdatedPatches(task, record)]) files = withLogFile(files, name, void 0);
  files = withLogFiles(withPatches(files, n, patches), verdict.log);
  const changesCode = accepted && (accepted.tree !== state.tree || accepted.merged);
  const changesPlan = plan === void 0 ? task && mark && isOnBranch(state.files, task) : !isPlanInLog(files);
  const message = iterationMessage(record, config.mode, attempt.report);
  return {
    next: {
      ...withoutAttempt(state, attempt),
      files,
      tree: accepted?.tree ?? state.tree,
      base: accepted?.merged ?? state.base,
      baseline: accepted?.baseline ?? state.baseline,
      setupRevision: changesCode && attempt.redidSetup ? attempt.id : state.setupRevision,
      iterations: [...state.iterations, record],
      isInboxRead: false
    },
    subject: `Record iteration ${n}, ${record.result}`,
    commit: changesCode || changesPlan ? { message, merged: accepted?.merged, iteration: n } : void 0,
    warnings
  };
}
function outdatedPatches(task, record) {
  const isIdle = record.result === "interrupted" && !record.patch;
  return isIdle ? [] : task?.history.map(({ n }) => LOG.patch(n)) ?? [];
}
function wordsOf2(report, { phase }, { accepted }, task, owed) {
  const isShared = remarksOf(task?.origin).length > 1;
  const replies = repliesTo(owed, report).map((reply) => {
    const note = task?.origin?.about?.find(({ id }) => id === reply.id);
    const isApart = isShared && !isAnsweredBy(accepted?.changed ?? [], reply, note);
    return { id: reply.id, text: reply.text, apart: isApart || void 0 };
  });
  return {
    replies: replies.length > 0 ? replies : void 0,
    title: oneLine(report.title ?? "", 200) || void 0,
    description: phase === "review" && head(report.description ?? "", LONGEST_DESCRIPTION) || void 0
  };
}
function recordOf(attempt, verdict) {
  const { n, phase, title, report } = attempt;
  const flags = [...verdict.record.flags ?? []];
  if (attempt.protected && attempt.patches.protected) {
    const text2 = `Changes to ${formatList(attempt.protected)} were left out, and are saved in the log as ${LOG.protectedPatch(n)}.`;
    flags.push({ kind: "protected", text: text2 });
  }
  return {
    type: "iteration",
    n,
    phase,
    task: title,
    taskId: attempt.task?.id,
    attempt: attempt.attempt,
    worker: attempt.worker,
    seconds: Math.round((attempt.seconds + (verdict.seconds ?? 0)) * 10) / 10,
    ...attempt.usage,
    summary: report?.summary && head(report.summary, 1500),
    lastWords: verdict.accepted && attempt.lastWords,
    learnings: report?.learnings?.slice(0, 10).map((text2) => oneLine(text2, 400)),
    ...verdict.record,
    protected: attempt.patches.protected && attempt.protected,
    flags: flags.length > 0 ? flags : void 0,
    worked: verdict.record.result === "interrupted" && attempt.hasWorked || void 0
  };
}

// src/loop/integrate/refused.ts
var TOO_LARGE = /GH001|size|large/i;
var SECRET = /secret/i;
var LOST_QUESTION = "The agent has a question, but GitHub refused its words.";
async function withoutRefused(store, attempt, verdict, error) {
  const { n, start, refused, patches } = attempt;
  const said = error.detail ?? "";
  const named = refused ? [] : await filesNamedIn(said, store, attempt);
  const isBeyondAgent = attempt.isOnLog && verdict?.accepted && named.length === 0 && !SECRET.test(said);
  if (refused?.isEmptied || isBeyondAgent) throw error;
  const tree = refused ? start : await store.trees.withPathsFrom(attempt.tree, start, named);
  const dropsWords = named.length === 0 || [LOG.journal, LOG.progress, LOG.attempt(n)].some((name) => said.includes(name));
  const { result = "rejected", question } = verdict?.record ?? {};
  const keepsResult = costsAttempt(result) || result === "interrupted" || question !== void 0;
  const lost = refused ? "all of the work" : formatList([...named, ...dropsWords ? ["the agent's own words"] : []]);
  return {
    ...attempt,
    status: "judged",
    tree,
    ...dropsWords && { report: void 0, lastWords: void 0, checkFiles: void 0 },
    patches: {
      work: tree === start ? void 0 : await store.patcher.make(start, tree),
      protected: refused || said.includes(LOG.protectedPatch(n)) ? void 0 : patches.protected
    },
    refused: {
      isEmptied: refused !== void 0,
      tree: SECRET.test(said) ? void 0 : refused?.tree ?? attempt.tree
    },
    verdict: {
      seconds: verdict?.seconds,
      record: {
        result: keepsResult ? result : "rejected",
        objection: "push-refused",
        reason: `GitHub refused the push for what it holds. Thrown away: ${lost}. Do the task without that.`,
        output: tail(said.replace(/^remote: ?/gm, ""), 3e3),
        question: question !== void 0 && dropsWords ? LOST_QUESTION : question
      }
    }
  };
}
async function filesNamedIn(said, { trees }, { n, start, tree, patches }) {
  const changed = pathsOf(await trees.diff(start, tree));
  const named = changed.filter((path) => linesNamed(path, said));
  const numbers = linesNamed(LOG.patch(n), said);
  if (!numbers) return named;
  const sections = /* @__PURE__ */ new Map();
  let section2 = { first: 0, bytes: 0 };
  for (const [index, line] of byteLines(patches.work).entries()) {
    const path = line.startsWith("diff --git ") ? changed.find((one) => line.endsWith(` b/${one}
`)) : void 0;
    if (path) section2 = { first: index + 1, bytes: 0 };
    if (path) sections.set(path, section2);
    section2.bytes += line.length;
  }
  const all = [...sections];
  const atLines = numbers.flatMap((number2) => all.findLast(([, { first }]) => first <= number2)?.[0] ?? []);
  const largest = all.sort(([, a], [, b]) => b.bytes - a.bytes).slice(0, 1).map(([path]) => path);
  return [.../* @__PURE__ */ new Set([...named, ...numbers.length === 0 && TOO_LARGE.test(said) ? largest : atLines])];
}
function linesNamed(path, text2) {
  const literal = path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const found = [...text2.matchAll(new RegExp(`(?<![\\w./-])${literal}(?::(\\d+))?(?!\\.?[\\w/-])`, "g"))];
  return found.length > 0 ? found.flatMap(([, number2]) => number2 ? Number(number2) : []) : void 0;
}

// src/loop/integrate/record.ts
function recordAttempts2(run2, state) {
  return integrateAttempts(run2, state, state.attempts, { mayCommit: true });
}
async function integrateAttempts(run2, state, attempts, options) {
  const { update, taken } = attemptsUpdate(
    { state, config: run2.config, clock: run2.clock() },
    attempts,
    options.mayCommit
  );
  try {
    const next = await integrate(run2, state, options.extend?.(update) ?? update);
    if (next.lostPushes === 0) for (const attempt of taken) run2.crew.release(attempt);
    return next;
  } catch (error) {
    const [first, ...others] = taken;
    if (!(error instanceof RefusedContent) || !first) throw error;
    if (others.length > 0) return integrateAttempts(run2, state, [first], { mayCommit: options.mayCommit });
    const verdict = verdictOn({ state, config: run2.config, clock: run2.clock() }, first);
    return withAttempt(state, await withoutRefused(run2.store, first, verdict, error));
  }
}
function attemptsUpdate(situation, attempts, mayCommit) {
  let update = { next: situation.state, subject: "" };
  const taken = [];
  for (const attempt of attempts) {
    if (attempt.status === "running" || attempt.status === "judging") continue;
    const now = { ...situation, state: update.next };
    const verdict = verdictOn(now, attempt);
    const own = updateFor(now, attempt, verdict, mayCommit);
    if (!own) continue;
    const subject = [update.subject, own.subject].filter(Boolean).join("; ");
    update = { ...own, subject, warnings: [...update.warnings ?? [], ...own.warnings ?? []] };
    taken.push(attempt);
    if (own.commit) break;
  }
  return { update, taken };
}
function verdictOn(situation, attempt) {
  if (attempt.status !== "judged") return verdictWithoutGates(situation, attempt);
  return (attempt.verdict.accepted && verdictWithoutGates(situation, attempt)) ?? attempt.verdict;
}
function updateFor({ state, config }, attempt, verdict, mayCommit) {
  const iteration = verdict && iterationUpdate(state, attempt, verdict, config);
  if (iteration && (mayCommit || !iteration.commit)) return iteration;
  return attempt.isOnLog ? void 0 : storeUpdate(state, attempt);
}
function storeUpdate(state, attempt) {
  const { n, title, seconds, usage } = attempt;
  let files = withRecord(state.files, {
    type: "attempt",
    n,
    task: title,
    seconds: Math.round(seconds * 10) / 10,
    ...usage
  });
  files = withLogFile(files, LOG.attempt(n), Buffer.from(printAttempt(attempt)));
  files = withPatches(files, n, attempt.patches);
  return {
    next: withAttempt({ ...state, files }, { ...attempt, status: "ready", isOnLog: true }),
    subject: `Keep attempt ${n}`
  };
}

// src/loop/integrate/ending.ts
function cleanUp2(run2, state) {
  const next = { ...state, files: { ...state.files, isCleanedUp: true } };
  return integrate(run2, state, {
    next,
    subject: "Take in the plan",
    commit: { message: bookkeepingMessage("remove the working files") }
  });
}
async function endRun(run2, state, decided) {
  const stop2 = await withWhereabouts(run2, state, decided);
  const isTakenOver = state.closed?.cause === "taken-over";
  const attempts = isTakenOver ? withStatus(state, "ready").map(
    (one) => ({ ...one, status: "judged", verdict: interrupted(stop2.reason) })
  ) : state.attempts;
  if (isTakenOver && attempts.length === 0) return { ...state, stop: stop2 };
  const extend = (update) => isTakenOver ? { ...update, next: { ...update.next, stop: stop2 } } : withEnd(update, stop2);
  try {
    return await integrateAttempts(run2, state, attempts, { mayCommit: false, extend });
  } catch (error) {
    if (!state.error) throw error;
    return endWithoutLog(run2, state, stop2, error);
  }
}
function withEnd(update, stop2) {
  const { next } = update;
  let files = withRecord(next.files, { type: "stopped", ...stop2, head: next.head });
  if (stop2.outcome === "done")
    for (const { n } of recordsOf(files.journal, "iteration")) files = withLogFile(files, LOG.patch(n), void 0);
  const subject = [update.subject, `End the run, ${stop2.outcome}`].filter(Boolean).join("; ");
  return { ...update, next: { ...next, files, stop: stop2 }, subject };
}
async function endWithoutLog(run2, state, stop2, error) {
  const reasons = [stop2.reason];
  for (const attempt of state.attempts) {
    if (attempt.status === "running" || attempt.isOnLog) continue;
    const tree = attempt.refused?.tree ?? attempt.tree;
    const place = tree !== attempt.start && placeOf(await rescue(run2, { ...attempt, tree }));
    if (place) reasons.push(`The work on "${attempt.title}" is ${place}`);
  }
  run2.notice("warning", `The end of the run could not be recorded. ${failureOf(error, run2.secrets).reason}`);
  const { update } = attemptsUpdate({ state, config: run2.config, clock: run2.clock() }, state.attempts, false);
  return withEnd(update, { ...stop2, reason: reasons.join(" ") }).next;
}
async function rescue({ publisher, store, crew }, attempt) {
  try {
    const commit = await store.trees.commit(
      attempt.tree,
      [attempt.base],
      bookkeepingMessage("keep work that is not accepted")
    );
    const place = await publisher.rescue(commit, attempt.base);
    if (place.branch) crew.release(attempt);
    return place;
  } catch {
    return {};
  }
}
async function withWhereabouts({ publisher, url }, state, stop2) {
  const { head: head2, base, closed, iterations, unapplied = [] } = state;
  if (stop2.cause === "protected") {
    const show = url ? `git fetch origin ${publisher.logRef} && git show FETCH_HEAD` : `git show ${publisher.logRef}`;
    return {
      ...stop2,
      detail: unapplied.map(({ n }) => `${show}:${LOG.protectedPatch(n)} | git apply --3way`).join("\n")
    };
  }
  if (stop2.outcome === "error" && withStatus(state, "judged").some(({ verdict, isOnLog }) => verdict.accepted && isOnLog))
    return { ...stop2, reason: `${stop2.reason} The accepted work is in the log, and the next run takes it up.` };
  if (!closed || closed.cause === "taken-over") return stop2;
  const unjudged = state.attempts.flatMap(
    (attempt) => attempt.status !== "running" && attempt.patches.work ? `For the work on "${attempt.title}", run "git fetch origin ${publisher.logRef} && git show FETCH_HEAD:${LOG.patch(attempt.n)}".` : []
  );
  const isLost = closed.isBranchGone && iterations.length > 0;
  const place = isLost ? placeOf(await publisher.rescue(head2, base)) : void 0;
  const last = closed.isBranchGone ? `The last commit was ${shortSha(head2)}.` : `The last work is in commit ${shortSha(head2)} on its branch.`;
  return { ...stop2, detail: [place ? `The last work is ${place}` : last, ...unjudged].join("\n") };
}
function placeOf({ branch, file }) {
  if (branch) return `on the branch ${branch}.`;
  if (!file) return void 0;
  const name = basename(file);
  const how = `Before you go on, check out the branch, run "git apply --index ${name}", and commit.`;
  return `in ${name}, which the workflow's upload-artifact step, if it has one, takes from ${dirname(file)} to this run's artifacts. ${how}`;
}

// src/referee/measure/branch.ts
async function gapsOfBranch(referee, { from, to }, project, earlier) {
  if (await referee.gates.setUp(to)) return void 0;
  const work2 = await workBetween(referee, from, to, void 0);
  const subject = await openCase({ referee, work: work2, terms: { baseline: project }, project, verify: [] });
  const { gaps, lines } = await measure(subject, earlier);
  const isUnknown = lines === null && earlier.some(({ kind }) => kind === "not-run");
  return subject.budget.isCutShort || isUnknown ? void 0 : gaps;
}

// src/loop/integrate/recheck.ts
async function recheck2(run2, state) {
  const { journal } = state.files;
  const gaps = areGapsStale(journal) ? await unlessCancelled(measureAgain(run2, state), run2.signal) : void 0;
  const checked = areChecksStale(journal) ? await unlessCancelled(checkAgain(run2, state), run2.signal) : void 0;
  const { checks, log } = checked ?? {};
  if (run2.signal.aborted) return state;
  const recorded = withRecord(state.files, { type: "rechecked", head: state.head, gaps, checks });
  const files = withLogFiles(recorded, log);
  return integrate(run2, state, {
    next: { ...state, files, isInboxRead: false },
    subject: "Check the whole work again"
  });
}
async function measureAgain(run2, state) {
  const work2 = { from: await run2.store.trees.treeOf(state.base), to: state.tree };
  const earlier = openGaps(state.files.journal).map(({ flag }) => flag);
  const gaps = await gapsOfBranch(await run2.crew.referee(state), work2, state.baseline?.runs ?? [], earlier);
  return gaps && run2.secrets.redactData(gaps);
}

// src/loop/integrate/remember.ts
import { posix as posix4 } from "node:path";

// src/text/agents-file.ts
var AGENTS_FILE = "AGENTS.md";
var INSTRUCTION_FILES = [AGENTS_FILE, "CLAUDE.md"];
var HEADING = "## Rules from reviews";
var LEAD = "Where two of these disagree, the later one holds.";
var MOST_RULES = 30;
var LONGEST_RULE = 300;
var SECTION = new RegExp(String.raw`^${HEADING}[ \t]*$(?:\n(?!#+ ).*)*`, "im");
var ITEM = /^[-*+] +(.*(?:\n +\S.*)*)\n?/gm;
var CREDIT = /\s*\(\[[^\]]*\]\(\S*\)\)\s*$/;
var FILLER = /\b(always|please|do|we|you|must|should|the|an?)\b/g;
var FORBIDS = /\b(never|not|no|don['’]?t|avoid)\b/i;
function withRule(text2, rule2, isWrapped = false) {
  if (rule2.text.length > LONGEST_RULE)
    return { text: text2, result: "refused", reason: `It has more than ${LONGEST_RULE} characters. Say it in one sentence.` };
  if (hasRule(text2, rule2.text)) return { text: text2, result: "known" };
  const whole = SECTION.test(text2) ? text2 : `${text2.trimEnd() || "# Instructions for agents"}

${HEADING}

${LEAD}
`;
  const { 0: section2 = "", index = 0 } = SECTION.exec(whole) ?? {};
  const items = [...section2.matchAll(ITEM)].map(([line2, said = ""]) => ({ line: line2, said: saidIn(said) }));
  const old = items.find(({ said }) => isSame(said, saidIn(rule2.replaces ?? "")) || contradicts(said, rule2.text));
  if (!old && items.length >= MOST_RULES)
    return { text: text2, result: "refused", reason: `The list has ${MOST_RULES} rules. Take one out, and say it again.` };
  const kept = (old ? section2.replace(old.line, "") : section2).trimEnd();
  const gap = items.length > (old ? 1 : 0) ? "\n" : "\n\n";
  const bullet = items[0]?.line[0] ?? /^[-*+](?= )/m.exec(text2)?.[0] ?? "-";
  const line = `${bullet} ${rule2.text} ([${rule2.by}](${rule2.url}))`;
  const rest = whole.slice(index + section2.length);
  const next = `${whole.slice(0, index)}${kept}${gap}${isWrapped ? wrapped(line) : line}
${rest}`;
  return { text: next, result: "added", replaced: old?.said };
}
function hasRule(text2, rule2) {
  const allowed = text2.split(/^(?=#+ )/m).filter((part) => !FORBIDS.test(/^#.*/.exec(part)?.[0] ?? ""));
  const lines = allowed.flatMap((part) => [
    ...[...part.matchAll(ITEM)].map(([, said = ""]) => said),
    ...part.split("\n")
  ]);
  return lines.some((line) => isSame(saidIn(line), rule2));
}
function saidIn(item) {
  return oneLine(item).replace(CREDIT, "");
}
function wordsOf3(text2) {
  const plain2 = text2.toLowerCase().replace(/['’`*"]|[.,:;!](?=\s|$)/g, "");
  return plain2.replace(FILLER, "").split(/\s+/).filter(Boolean);
}
function isSame(one, other) {
  return wordsOf3(one).length > 0 && wordsOf3(one).join(" ") === wordsOf3(other).join(" ");
}
function contradicts(one, other) {
  if (FORBIDS.test(one) && FORBIDS.test(other)) return false;
  const subject = (text2) => wordsOf3(text2).filter((word) => !FORBIDS.test(word) && !/^(use|using|\d+)$/.test(word)).sort().join(" ");
  return subject(one) !== "" && subject(one) === subject(other);
}
function wrapped(line) {
  return (line.match(/\S.{0,76}(?=\s|$)|\S+/gu) ?? []).join("\n  ");
}

// src/loop/prompt/instructions.ts
import { posix as posix3 } from "node:path";
async function readThroughLink(read, path) {
  const bytes = await read(path);
  const target = /^[\w./-]+$/.test(String(bytes)) && bytes ? posix3.normalize(String(bytes)) : void 0;
  const linked = target && !target.startsWith("..") ? await read(target) : void 0;
  return target && linked ? { path: target, bytes: linked } : bytes && { path, bytes };
}
async function loadInstructions(read) {
  const files = await Promise.all(INSTRUCTION_FILES.map((path) => readThroughLink(read, path)));
  return INSTRUCTION_FILES.flatMap((path, index) => files[index] ? { path, text: plain(files[index].bytes) } : []);
}
function plain(bytes) {
  return decode(bytes).replaceAll("\r\n", "\n").trim();
}
function instructionsToGive(trusted, inTree, readByCli, journal) {
  const copyOf = (path) => inTree.find((one) => one.path === path)?.text ?? "";
  const original = (path) => trusted.find((one) => one.path === path)?.text ?? "";
  const rules = settledRules(journal).filter(
    ({ result, text: text2 }) => result === "added" && hasRule(copyOf(AGENTS_FILE), text2)
  );
  const agents = rules.reduce((text2, rule2) => withRule(text2, rule2).text, original(AGENTS_FILE)).trim();
  const wanted = INSTRUCTION_FILES.map((path) => ({
    path,
    text: original(path) === original(AGENTS_FILE) || path === AGENTS_FILE ? agents : original(path)
  }));
  const imports = (path) => /^@(\.\/)?AGENTS\.md\s*$/m.test(copyOf(path)) ? [AGENTS_FILE] : [];
  const seen = new Set(
    ["", `@${AGENTS_FILE}`, ...readByCli.flatMap((path) => [path, ...imports(path)]).map(copyOf)].map(words)
  );
  return wanted.filter(({ text: text2 }) => !seen.has(words(text2)) && seen.add(words(text2)));
}
function words(text2) {
  return text2.split(/\s+/).join(" ");
}

// src/loop/integrate/remember.ts
async function remember(run2, state) {
  const { trees } = run2.store;
  const rules = waitingRules(state.files.journal);
  const found = await readThroughLink((name) => trees.read(state.tree, name), AGENTS_FILE);
  const { path, bytes } = found ?? { path: AGENTS_FILE, bytes: Buffer.of() };
  if (pathKinds(run2.config).isProtected(posix4.normalize(path)))
    return refuse(run2, state, rules, `${path} is under "protect", so only a person may change it.`);
  let failed;
  for (const isWrapped of [false, true]) {
    const { content, results } = withRules(bytes, rules, isWrapped);
    if (!content) return settle(run2, state, results);
    const tree = await trees.withFiles(state.tree, [{ path, content }]);
    const runs = await runGates(run2, state, tree);
    const before = runs.some(isRed) ? state.baseline?.runs ?? await runGates(run2, state, state.tree) : [];
    if (run2.signal.aborted) return { ...state, isInboxRead: true };
    failed = runs.find((gate) => isRed(gate) && !before.some((old) => old.name === gate.name && isRed(old)));
    if (failed) continue;
    const files = withRecord(state.files, { type: "remembered", results });
    const next = { ...state, files, tree, baseline: { runs } };
    return integrate(run2, state, {
      next,
      subject: "Remember",
      commit: { message: bookkeepingMessage("remember a rule") }
    });
  }
  return refuse(run2, state, rules, `With it in ${path}, the gate "${failed?.name}" fails. Add it by hand.`);
}
function withRules(bytes, rules, isWrapped) {
  const before = decode(bytes);
  let text2 = before.replaceAll("\r\n", "\n");
  const results = [];
  for (const rule2 of rules) {
    const { text: next, ...result } = withRule(text2, rule2, isWrapped);
    text2 = next;
    results.push(result);
  }
  if (!results.some(({ result }) => result === "added")) return { content: void 0, results };
  const after = before.includes("\r\n") ? text2.replaceAll("\n", "\r\n") : text2;
  return { content: rewrite(bytes, after, unicodeEscape), results };
}
async function runGates({ crew, signal }, state, tree) {
  const { gates } = await crew.referee(state);
  const failure = await gates.setUp(tree);
  if (signal.aborted) return [];
  if (failure) throw setupError(failure);
  const all = await gates.projectGates(tree, detectedGates(state.files.journal));
  return gates.run(tree, all.filter(isConstant), { isBaseline: true });
}
function refuse(run2, state, rules, reason) {
  return settle(
    run2,
    state,
    rules.map(() => ({ result: "refused", reason }))
  );
}
function settle(run2, state, results) {
  const files = withRecord(state.files, { type: "remembered", results });
  return integrate(run2, state, { next: { ...state, files }, subject: "Remember nothing new" });
}

// src/loop/integrate/skip.ts
var SECOND = 1e3;
function taskToSkip(request, state, config) {
  const { tasks } = state.files;
  const { position } = request;
  const meant = position === void 0 ? candidates(request, state, config) : tasks.filter((_, index) => index + 1 === position);
  const [task] = meant;
  if (position !== void 0 && !task)
    return {
      answer: `No task was skipped: the plan has ${plural(tasks.length, "task")}, and none is number ${position}.`
    };
  if (meant.length > 1) {
    const names = meant.map((one) => `${tasks.indexOf(one) + 1} ("${one.title}")`);
    return {
      answer: `No task was skipped, since that could mean ${formatList(names)}. Name one, like "/ralph skip ${tasks.indexOf(task) + 1}".`
    };
  }
  return { task };
}
function candidates(request, state, config) {
  const { tasks } = state.files;
  if (state.request) {
    const ids = [...tasksInWork(state), taskMeantBy(request, state)?.id];
    return tasks.filter(({ id }) => ids.includes(id));
  }
  const free = nextTasks(tasks, config);
  const isStuck = (task) => task.state === "blocked" || free.includes(task) && task.tries.some(({ result }) => costsAttempt(result) || result === "blocked");
  const late = taskMeantBy(request, state);
  const wasBeside = tasks.some(({ history }) => history.some(({ worker }) => worker));
  if (late && (isClosed(late.state) || free.length <= 1 && !wasBeside)) return [late];
  return tasks.some(isStuck) ? tasks.filter(isStuck) : free;
}
function taskMeantBy({ madeAt }, { files: { journal, tasks }, iterations }) {
  const made = Date.parse(madeAt ?? "");
  const lastStop = journal.findLastIndex((record2) => record2.type === "stopped" && record2.cause !== "signal");
  const isLater = (at, index) => Date.parse(at ?? "") >= made + (index < lastStop ? SECOND : 0);
  const isAboutTask = (record2, index) => (record2.type === "iteration" && record2.phase === "build" || record2.type === "request" && record2.task !== void 0) && isLater(record2.at, index);
  const record = journal.find(isAboutTask) ?? iterations.slice(-1).find(({ phase }) => phase === "build");
  if (record && "taskId" in record) return tasks.find(({ id }) => id === record.taskId);
  const wasCutShort = journal.findLastIndex(({ type }) => type === "started") > lastStop;
  const inWork = wasCutShort && iterations.length === 0 ? taskInWork(journal, tasks) : void 0;
  if (inWork) return tasks.find(({ id }) => id === inWork.id);
  return currentTask(tasks) ?? tasks.find(({ state }) => state === "blocked");
}
function taskInWork(journal, tasks) {
  const now = ({ id }) => tasks.find((task) => task.id === id);
  const open = knownTasks(journal).filter((task) => !task.closed && now(task)?.state !== "blocked");
  return open.find((task) => now(task)?.origin?.origin === "merge") ?? open[0];
}

// src/loop/integrate/requests.ts
var LONGEST_TITLE2 = 200;
async function readInbox2(run2, before) {
  let incoming = await run2.inbox(before.files.journal);
  const hasMoved = incoming.head && (incoming.head !== before.head || incoming.baseBranch !== before.target?.branch);
  const state = hasMoved ? await followBranch(run2, before) : before;
  if (state.closed) return { ...state, isInboxRead: true };
  if (state.published.log !== before.published.log || state.head !== before.head)
    incoming = await run2.inbox(state.files.journal);
  const { closed, deadRun, requests, tasks, rules = [] } = incoming;
  if (!closed && rules.length > 0) {
    const files = run2.secrets.redactData(rules).reduce(withRecord, state.files);
    return integrate(run2, state, { next: { ...state, files, isInboxRead: false }, subject: "Note a rule" });
  }
  if (!closed && requests.length > 0) return takeRequests(run2, state, incoming);
  const read = await withCodeChange(run2.store.trees, { ...state, closed, deadRun, isInboxRead: true });
  if (closed || !read.request || read.request.stop || tasks.length === 0) return read;
  return addTasks(run2, read, tasks);
}
async function addTasks(run2, state, tasks) {
  const files = withFeedback(state, state.files, run2.secrets.redactData(tasks));
  return files === state.files ? state : integrate(run2, state, { next: { ...state, files }, subject: "Add tasks" });
}
async function takeRequests(run2, state, incoming) {
  const wantsWork = incoming.requests.at(-1)?.kind !== "stop";
  if (wantsWork && !state.request) await run2.publisher.checkSigning(state.head);
  const { notices = [], isCostUnknown } = wantsWork ? await run2.crew.check() : {};
  const claimed = wantsWork ? await run2.claimAllowance?.() : void 0;
  const allowance = claimed && { ...claimed, dollars: claimed.dollars + (totalsOf(state.paid).cost ?? 0) };
  const tasks = [...incoming.tasks, ...wantsWork ? await mergeTask(run2, state) : []];
  const clean = run2.secrets.redactData({ ...incoming, tasks });
  const held = clean.held ? { state: "held", reason: clean.held } : void 0;
  const attempts = state.request ? state.attempts : await earlierAttempts(run2, state);
  const update = requestsUpdate({ ...state, checks: run2.pollChecks ? state.checks : held }, clean, run2);
  const next = await integrate(run2, state, { ...update, next: { ...update.next, attempts, allowance, isCostUnknown } });
  if (next.request && !state.request) for (const message of notices) run2.notice("info", message);
  return next;
}
async function earlierAttempts(run2, state) {
  const attempts = await storedAttempts(run2.store, state);
  for (const found of await run2.crew.recover(state))
    attempts.push({ ...found, n: Math.max(found.n, nextIteration({ ...state, attempts })), status: "ready" });
  return attempts;
}
function requestsUpdate(state, { requests, tasks, spent = [] }, { goal, url, config }) {
  let { files } = state;
  let change;
  if (goal !== void 0 && !files.spec) {
    files = { ...files, spec: Buffer.from(toDocument(goal)) };
    change = "add the goal";
  }
  if (spent.length > 0) files = withRecord(files, { type: "spent", ids: spent });
  const warnings = [];
  let last = requests[0];
  for (const request2 of requests) {
    const { task: meant, answer } = request2.kind === "skip" ? taskToSkip(request2, state, config) : {};
    const earlier = recordsOf(files.journal, "request").at(-1);
    last = answer && earlier?.kind === "stop" ? { ...request2, kind: "stop", by: earlier.by } : request2;
    const task = files.tasks.find(({ id: id2 }) => id2 === meant?.id);
    const isTooLate = task && isClosed(task.state);
    if (isTooLate) warnings.push(`"${task.title}" was ${task.state} before it could be skipped, so no task was.`);
    else if (task && isOnBranch(files, task)) change ??= "skip a task";
    if (answer) warnings.push(answer);
    files = withRequest(files, { ...last, answer }, isTooLate ? void 0 : task);
  }
  const { id, kind, by, iterations } = last;
  if (kind !== "stop") {
    const isUnplanned = !files.plan;
    if (kind !== "schedule" && blockedChecks(files).some((task) => isOnBranch(files, task))) change ??= "skip a task";
    if (kind !== "schedule") files = withoutBlockedChecks(files, id);
    files = withFeedback(state, files, unseen(files, tasks));
    if (isUnplanned && files.plan)
      files = withRecord(files, { type: "request", id: `${requests[0]?.id}:plan`, kind: "replan" });
  }
  if (!state.request)
    files = withRecord(files, { type: "started", base: state.base, url, settled: inheritedDoubts(state.files) });
  const request = { from: state.paid.length, iterations, stop: kind === "stop" ? { by } : void 0 };
  return {
    next: { ...state, files, request, halt: void 0, isInboxRead: true },
    subject: state.request ? "Take up a request" : "Start a run",
    commit: change === void 0 ? void 0 : { message: bookkeepingMessage(change) },
    warnings
  };
}
function withFeedback({ attempts }, start, incoming) {
  const waiting = start.tasks.filter(
    ({ id, state }) => state === "open" && !attempts.some(({ task }) => task?.id === id)
  );
  const unanswered = new Set(waiting.flatMap(({ origin }) => remarksOf(origin)));
  let files = start;
  const tasks = [];
  for (const task of incoming) {
    const { replaces = "", about: [remark] = [], details = "" } = task;
    if (remark && unanswered.has(replaces)) files = withRecord(files, { type: "reworded", replaces, remark, details });
    else tasks.push(task);
  }
  return withTasks(files, tasks);
}
function withRequest(files, { madeAt: _, position: __, ...request }, skipped) {
  const record = { type: "request", ...request };
  if (skipped) return withMark(files, { ...record, task: skipped.title, taskId: skipped.id }, skipped, "skipped");
  const { kind, guidance } = request;
  const isFinished = files.plan && !currentTask(files.tasks) && (kind === "continue" || kind === "local");
  return withTasks(withRecord(files, record), isFinished && guidance ? [guidanceTask(request, guidance)] : []);
}
function withoutBlockedChecks(start, requestId) {
  let files = start;
  for (const { id } of blockedChecks(start))
    files = withRequest(
      files,
      { id: `${requestId}:skip:${id}`, kind: "skip" },
      files.tasks.find((one) => one.id === id)
    );
  return files;
}
function blockedChecks({ tasks }) {
  return tasks.filter(({ state, origin }) => state === "blocked" && origin?.origin === "check");
}
function guidanceTask({ id, via }, guidance) {
  const title = oneLine(guidance.split("\n")[0] ?? "", LONGEST_TITLE2);
  const remarks = via === "comment" ? [id] : void 0;
  return {
    title,
    origin: "guidance",
    remarks,
    details: title === guidance ? void 0 : guidance,
    isQuestion: isQuestion(guidance) || void 0
  };
}
function unseen({ journal, tasks }, incoming) {
  const sources = new Set(recordsOf(journal, "task").map(({ source }) => source));
  const open = new Set(tasks.flatMap(({ state, title, origin }) => state === "open" ? [title, origin?.title] : []));
  return incoming.filter(
    ({ source, title, remarks }) => !sources.has(source) && (remarks !== void 0 || !open.has(title))
  );
}

// src/loop/jobs.ts
import { randomUUID } from "node:crypto";

// src/loop/judge.ts
var MOST_REJUDGINGS = 3;
var BINARY = /^GIT binary patch\n[\s\S]*?(?=^diff --git |$(?![\s\S]))/gm;
async function judgeAttempt(run2, state, attempt) {
  const startedAt = performance.now();
  if (attempt.worker) run2.emit({ type: "judging", iteration: attempt.n, task: attempt.title });
  const task = taskOf(state, attempt);
  const judgement = await unlessCancelled(
    task ? judgeOnHead(run2, state, attempt, task) : judgeWithChecks(run2, state, attempt),
    run2.signal
  );
  if (!judgement) return void 0;
  return judgement === "stale-baseline" ? judgement : { ...judgement, seconds: (performance.now() - startedAt) / 1e3 };
}
async function judgeOnHead(run2, state, attempt, task) {
  const { trees } = run2.store;
  if (attempt.base === state.head) return judgeBuild(run2, state, attempt, task, othersChecks(state, attempt, task));
  const { start, merge } = await startOf(run2.store, state, task);
  const isChased = (attempt.rejudged ?? 0) > MOST_REJUDGINGS;
  const tree = isChased ? void 0 : await trees.rebase(attempt.start, attempt.tree, start);
  const landed = async () => pathsOf(await trees.diff(attempt.start, start)).filter((path) => !isStateFile(path, run2.paths));
  if (!tree) return conflict(run2, attempt, await landed());
  const joined = await judgeBuild(
    run2,
    state,
    { ...attempt, start, tree, merge },
    task,
    othersChecks(state, attempt, task)
  );
  const isRejected = joined !== "stale-baseline" && joined.record.result === "rejected";
  if (!isRejected || (await landed()).length === 0 || !attempt.baseline || run2.signal.aborted) return joined;
  run2.notice(
    "info",
    `Judging iteration ${attempt.n} once more, to see whether the work that was committed meanwhile is the cause.`
  );
  const before = { ...state, head: attempt.base, tree: await trees.treeOf(attempt.base), baseline: attempt.baseline };
  const alone = await judgeBuild(
    run2,
    before,
    attempt,
    task,
    othersChecks(state, { seen: Number.POSITIVE_INFINITY }, task)
  );
  if (alone === "stale-baseline") return joined;
  if (!alone.accepted) return alone;
  const { objection: objection2, reason, output } = joined.record;
  if (objection2 === "no-work")
    return sentBack(
      "clash",
      'Work that was committed meanwhile has made the same change. If that is enough, report "no-change".'
    );
  return sentBack("clash", `It passes alone, but not with the work that was committed meanwhile. ${reason}`, output);
}
async function conflict({ store }, { start, tree }, landed) {
  const meet = (one, other) => `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);
  const changed = pathsOf(await store.trees.diff(start, tree));
  const both = changed.filter((path) => landed.some((other) => meet(path, other)));
  const patch = await store.patcher.make(start, await store.trees.withPathsFrom(start, tree, both));
  const where = both.length > 0 ? ` in ${formatList(both)}` : "";
  const output = head(patch.toString().replace(BINARY, "Binary files differ\n"), 6e3) || void 0;
  return sentBack("conflict", `It conflicts${where} with work that was committed meanwhile.`, output);
}

// src/loop/jobs.ts
var Jobs = class {
  #run;
  #cancels = /* @__PURE__ */ new Map();
  #changes = [];
  #wake;
  constructor(run2) {
    this.#run = run2;
  }
  /** The state, with what has ended since the last call. */
  collect(state) {
    return this.#changes.splice(0).reduce((next, change) => change(next), state);
  }
  async wait(state) {
    if (this.#changes.length === 0)
      await new Promise((resolve2) => {
        this.#wake = resolve2;
      });
    return state;
  }
  attempt(state, assignment) {
    const { phase, title, attempt, n, budget, place, worker, isAlone, task } = assignment;
    const begun = {
      id: randomUUID(),
      phase,
      title,
      attempt,
      n,
      budget,
      place,
      worker,
      isAlone,
      task: task && { id: task.id, details: task.details },
      base: state.head,
      seen: recordsOf(state.files.journal, "iteration").length
    };
    const cancel = new AbortController();
    this.#cancels.set(begun.id, cancel);
    this.#start(this.#run.crew.attempt(state, assignment, begun, cancel.signal), (now, ended) => {
      this.#cancels.delete(begun.id);
      if (!ended) return withoutAttempt(now, begun);
      const wasCancelled = ended.ending.kind === "cancelled" && cancel.signal.aborted;
      return withEnded(
        now,
        wasCancelled ? { ...ended, ending: { kind: "cancelled", reason: cancel.signal.reason } } : ended
      );
    });
    return { ...state, attempts: [...state.attempts, { ...begun, status: "running", baseline: state.baseline }] };
  }
  judge(state, attempt) {
    this.#start(
      judgeAttempt(this.#run, state, attempt),
      (now, judgement) => withJudgement(now, attempt.id, state.head, judgement)
    );
    return withAttempt(state, { ...attempt, status: "judging" });
  }
  checkHead(state) {
    this.#start(checkHead(this.#run, state), (now, baseline) => ({
      ...now,
      baseline: now.head === state.head ? baseline : now.baseline,
      isCheckingHead: false,
      isInboxRead: false
    }));
    return { ...state, isCheckingHead: true };
  }
  cancel(state, attempts, reason) {
    for (const { id } of attempts) this.#cancels.get(id)?.abort(reason);
    return attempts.reduce((next, attempt) => withAttempt(next, { ...attempt, isCancelled: true }), state);
  }
  /** A job that throws ends with no result, and with an error. */
  #start(job, end) {
    const finish = (change) => {
      this.#changes.push(change);
      this.#wake?.();
    };
    job.then(
      (result) => finish((state) => end(state, result)),
      (error) => finish((state) => ({ ...end(state), error: state.error ?? failureOf(error, this.#run.secrets) }))
    );
  }
};
function withEnded(state, ended) {
  const { n, task, baseline } = state.attempts.find(({ id }) => id === ended.id) ?? ended;
  return {
    ...withAttempt(state, { ...ended, n, task, baseline, status: "ready" }),
    paid: [...state.paid, { ...ended.usage, seconds: ended.seconds }],
    isInboxRead: false,
    halt: state.halt ?? haltAfter(ended)
  };
}
function haltAfter({ ending, task, isAlone }) {
  if (ending.kind === "question") return task ? void 0 : ending;
  if (ending.kind === "budget") return isAlone ? ending : void 0;
  return ["paused", "error", "unsaved"].includes(ending.kind) ? ending : void 0;
}
function withJudgement(state, id, head2, judgement) {
  const attempt = state.attempts.find((one) => one.id === id);
  if (attempt?.status !== "judging") return state;
  const ready = withAttempt(state, { ...attempt, status: "ready" });
  if (judgement === "stale-baseline") return { ...ready, baseline: void 0 };
  if (!judgement || head2 !== state.head) return ready;
  return withAttempt(state, { ...attempt, status: "judged", verdict: judgement });
}

// src/loop/run.ts
async function drive(run2) {
  const position = await run2.publisher.fetch();
  if (!position) return void 0;
  const jobs = new Jobs(run2);
  let state = firstState(await run2.store.load(position), run2);
  await run2.crew.follow(state);
  while (!state.stop) {
    const before = jobs.collect(state);
    const step = decide(before, run2.config, run2.clock());
    if (step.kind === "idle") break;
    state = before;
    try {
      state = await take(run2, jobs, before, step);
      await announceChange(run2, before, state);
    } catch (error) {
      if (!state.request) throw error;
      if (step.kind === "stop" && state.error) state = { ...state, stop: step.stop };
      else state = { ...state, error: state.error ?? failureOf(error, run2.secrets) };
    }
  }
  return announceEnd(run2, state);
}
function take(run2, jobs, state, step) {
  switch (step.kind) {
    case "read-inbox":
      return readInbox2(run2, state);
    case "check-head":
      return jobs.checkHead(state);
    case "attempt":
      return jobs.attempt(state, step.assignment);
    case "judge":
      return jobs.judge(state, step.attempt);
    case "record":
      return recordAttempts2(run2, state);
    case "cancel":
      return jobs.cancel(state, step.attempts, step.reason);
    case "wait":
      return jobs.wait(state);
    case "add-tasks":
      return addTasks(run2, state, step.tasks);
    case "remember":
      return remember(run2, state);
    case "recheck":
      return recheck2(run2, state);
    case "check-last":
      return checkLast(run2, state);
    case "clean-up":
      return cleanUp2(run2, state);
    case "poll-checks":
      return pollChecks(run2, state);
    case "stop":
      return endRun(run2, state, step.stop);
  }
}
async function pollChecks(run2, state) {
  const checks = await run2.pollChecks?.(state.head, run2.signal);
  return { ...state, checks: checks && { ...checks, head: state.head }, isInboxRead: false };
}

// src/loop/workers/agent.ts
import { join as join11 } from "node:path";

// src/journal/report.ts
var STATUSES = ["done", "progress", "no-change", "blocked"];
var text = string("must be text").trim();
var texts = union([text.transform((one) => [one]), array(text)], "must be a list of texts").transform((items) => items.filter(Boolean));
var rule = object({ text, id: coerce_exports.string().optional(), replaces: text.optional() });
var reportSchema = object({
  status: string("must be text").trim().toLowerCase().pipe(_enum(STATUSES, { error: ({ input }) => `cannot be "${input}". ${suggest(String(input), STATUSES)}` })),
  title: text,
  summary: text,
  description: text,
  learnings: texts,
  question: text,
  newTasks: texts,
  testChanges: array(object({ file: text, reason: text }), 'must be a list of { "file", "reason" }'),
  replies: array(
    object({
      id: union([text, number().transform(String)], "must be text"),
      text,
      changed: boolean("must be true or false").optional()
    }),
    'must be a list of { "id", "text" }'
  ),
  rules: array(
    union([text.transform((one) => ({ text: one })).pipe(rule), rule], "must be a sentence"),
    "must be a list of sentences"
  ),
  checks: array(
    object({ requirement: text.min(1, "must not be empty"), run: text.min(1, "must not be empty") }),
    'must be a list of { "requirement", "run" }'
  ),
  mustHaves: array(
    object({ text, met: boolean("must be true or false") }),
    'must be a list of { "text", "met" }'
  )
}).partial();
function parseReport(bytes, clean) {
  const source = plainSpaces(decode(bytes)).trim().replace(/^```\w*\s([\s\S]*)```$/, "$1");
  let value;
  try {
    value = JSON.parse(source, (_key, item) => typeof item === "string" ? clean(item) : item ?? void 0);
  } catch (error) {
    throw new InputError(`The report is not valid JSON: ${clean(messageOf(error))}. Write one JSON object.`);
  }
  const parsed = reportSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => path.length === 0 ? "it must be one JSON object" : `"${path.join(".")}" ${message}`
  );
  throw new InputError(`The report is not valid: ${faults.slice(0, 5).join("; ")}`);
}

// src/loop/workers/check-files.ts
import { join as join9 } from "node:path";
var WHAT = "The folder $RALPH_CHECKS";
function readCheckFiles(folder, secrets) {
  if (!statIfThere(folder)?.isDirectory()) return [];
  const options = {
    cwd: folder,
    dot: true,
    followSymbolicLinks: false,
    ignore: ["**/{__pycache__,node_modules,.git}"]
  };
  const paths = globSync("**", options).filter((path) => statIfThere(join9(folder, path))?.isFile());
  if (paths.length > LIMITS.checkFiles)
    throw new InputError(`${WHAT} has ${paths.length} files, over the limit of ${LIMITS.checkFiles}. Keep fewer.`);
  const bytes = paths.reduce((sum, path) => sum + (statIfThere(join9(folder, path))?.size ?? 0), 0);
  checkSize(WHAT, bytes, LIMITS.checkBytes);
  return paths.sort().map((path) => {
    const content = readIfFile(join9(folder, path)) ?? Buffer.of();
    if (secrets.areIn(`${path}
${content}`))
      throw new InputError(`${WHAT} holds a secret, in ${secrets.redact(path)}. Read it from its variable instead.`);
    return { path, base64: content.toString("base64") };
  });
}

// src/loop/workers/reading.ts
import { join as join10 } from "node:path";
async function instructionsFor(desk, { cli }, { base, tree, files }) {
  const { trees } = desk.store;
  const present = INSTRUCTION_FILES.filter((path) => exists(join10(desk.tree.files.root, path)));
  const readBase = () => loadInstructions((path) => trees.read(base, path));
  const trusted = desk.instructions ?? (present.length > 0 ? await readBase() : []);
  if (trusted.length === 0 && settledRules(files.journal).length === 0) return [];
  const inTree = await loadInstructions((path) => trees.read(tree, path));
  return instructionsToGive(trusted, inTree, cli?.readsItself(present) ?? [], files.journal);
}
async function diffOfWork({ store, workspace, paths }, { base, tree }) {
  const own = (await store.trees.diff(base, tree)).flatMap(({ path }) => isStateFile(path, paths) ? path : []);
  const work2 = await store.trees.withPathsFrom(tree, base, own);
  return workspace.git.text(["diff-tree", "-r", "--patch", "--find-renames", base, work2, "--"]);
}

// src/loop/workers/agent.ts
var ASSUMED_RATE = 0.1;
var QUICK_REFUSAL_MS = 6e4;
var LAST_WORDS = 1e3;
function startAgent(desk, state, assignment, earlierWork) {
  return inTemporaryFolder((scratch) => startIn(scratch, desk, state, assignment, earlierWork), desk.tree.temp);
}
async function startIn(scratch, desk, state, assignment, earlierWork) {
  const { phase, title, attempt, budget } = assignment;
  const { workspace, worker, tree, paths, templates, signal, emit } = desk;
  const { environments, onRunner } = workspace;
  const { transcript, sandbox } = worker;
  const warn = (message) => emit({ type: "notice", level: "warning", message });
  const config = forPhase(desk.config, phase);
  const { files, base } = state;
  const reportFile = join11(scratch, "report.json");
  const checksFolder = join11(scratch, "checks");
  const hasChecks2 = phase === "review" || assignment.task?.origin?.requirement !== void 0;
  if (hasChecks2) writeCheckFiles(checksFolder, keptChecks(files).files);
  const showFolder = join11(scratch, "show");
  if (hasChecks2) makeFolder(showFolder);
  const guidance = recordsOf(files.journal, "request").findLast((request) => request.guidance)?.guidance;
  const read = [textOf(files.spec), title, assignment.task?.details, guidance];
  const briefing = await desk.brief?.(phase, read.filter(Boolean).join("\n"), scratch);
  const agent = await desk.findAgent(config);
  const sources = {
    config,
    templates,
    files,
    base,
    gates: state.baseline?.runs ?? [],
    reportFile,
    earlierWork,
    briefing,
    instructions: await instructionsFor(desk, agent, state),
    diff: answerable(assignment.task?.origin, files.journal).length > 0 ? await diffOfWork(desk, state) : void 0,
    blocked: sandbox && workspace.executors.blocked,
    isFromGitHub: onRunner
  };
  const prompt = environments.secrets.withoutCredentials(promptFor(assignment, sources));
  const [model, effort] = [forAttempt(config.model, attempt), forAttempt(config.effort, attempt)];
  transcript.write(`${prompt}
`);
  const others = withoutOthersKeys(config, forEachAgent(desk.config), environments.agent);
  const startedAt = performance.now();
  const hasEvents = agent.cli !== void 0 || agent.speaksAcp === true;
  let hasUsedTool = false;
  let lastWords = "";
  const job = {
    request: {
      model,
      effort,
      budget,
      shellTimeout: config["gate-timeout"],
      scratch,
      env: { ...environments.agent, ...others }
    },
    env: {
      ...others,
      RALPH_PHASE: phase,
      RALPH_TASK: oneLine(title, 4e3),
      RALPH_ATTEMPT: String(attempt),
      RALPH_PLAN: join11(tree.path, paths.plan),
      RALPH_REPORT: reportFile,
      ...hasChecks2 && { RALPH_CHECKS: checksFolder, RALPH_SHOW: showFolder },
      RALPH_MODEL: model,
      RALPH_EFFORT: effort
    },
    prompt,
    root: tree.path,
    extraArgs: config["agent-args"] ?? [],
    timeout: config["iteration-timeout"],
    idleTimeout: config["idle-timeout"],
    signal,
    onActivity(activity) {
      hasUsedTool ||= activity.kind === "tool" || activity.kind === "thinking";
      if (activity.kind === "message") lastWords = activity.text;
      if (activity.kind === "output" && !hasEvents) lastWords = `${lastWords}
${activity.text}`.slice(-4 * LAST_WORDS);
      const isProse = activity.kind === "message" || activity.kind === "thinking";
      const clean = isProse ? { ...activity, text: environments.secrets.redact(activity.text) } : activity;
      emit({ type: "agent", ...clean, iteration: assignment.worker && assignment.n });
    }
  };
  const finished = await runThroughProxy(agent, tree, job, { sandbox, warn: desk.warnOnce });
  const { tokens, contextShare = 0 } = finished.usage;
  if (contextShare > 0.5) {
    const share = Math.round(contextShare * 100);
    warn(`This iteration used ${share}% of the model's context. Smaller tasks get better work.`);
  }
  const { secrets } = environments;
  const { report, ending, checkFiles } = readReport(reportFile, phase === "review" && checksFolder, secrets);
  const milliseconds = performance.now() - startedAt;
  const hasHung = finished.endedBy === "timeout" || finished.endedBy === "idle";
  const isFinished = hasHung && report !== void 0 && await wasWrittenLast(tree.files, reportFile);
  if (isFinished) warn("The agent wrote its report and did not exit. It was ended, and its work is judged.");
  const full = finished.fault?.kind === "failed" && fullDisk(tree.files.root, finished.output);
  const cost = costOf(agent, finished, milliseconds, files.journal);
  if (cost.cost === void 0 && hasKnownCost(config, environments.agent))
    desk.warnOnce(`The agent has not gone through the base URL that Ralph gave it. ${whatBounds(config)}`);
  return {
    ending: full ? { kind: "error", reason: full } : (isFinished ? void 0 : endingOf(finished, config)) ?? ending,
    report,
    checkFiles,
    lastWords: tail(secrets.redact(visible(lastWords)).trim(), LAST_WORDS) || void 0,
    usage: { agent: config.agent, model, effort, tokens, ...cost },
    hasWorked: hasEvents ? hasUsedTool : milliseconds > QUICK_REFUSAL_MS
  };
}
async function wasWrittenLast(files, reportFile) {
  const changes = await files.scan();
  return changes.every(({ path }) => modifiedAt(join11(files.root, path)) <= modifiedAt(reportFile));
}
function readReport(path, checksFolder, secrets) {
  try {
    const bytes = isLink(path) ? void 0 : readIfFile(path, { what: "The report", bytes: LIMITS.reportBytes });
    if (!bytes && exists(path)) throw new InputError("The report is not a file. Write one JSON object to it.");
    const report = bytes && parseReport(bytes, (text2) => secrets.redact(visible(text2)));
    const checkFiles = checksFolder && report?.checks?.length ? readCheckFiles(checksFolder, secrets) : void 0;
    if (report?.status !== "blocked") return { report, checkFiles, ending: { kind: "finished" } };
    const question = report.question || report.summary || "The agent says that it is blocked, but not why.";
    return { report, ending: { kind: "question", question: head(question, 4e3) } };
  } catch (error) {
    if (error instanceof InputError) return { ending: { kind: "bad-report", reason: error.message } };
    throw error;
  }
}
function endingOf({ endedBy, fault, output: printed }, config) {
  const output = printed || void 0;
  if (endedBy === "abort") return { kind: "cancelled" };
  if (endedBy) {
    const key = endedBy === "idle" ? "idle-timeout" : "iteration-timeout";
    const what = endedBy === "idle" ? "was silent for" : "did not finish within";
    return { kind: "timed-out", reason: `The agent ${what} ${key} (${formatSeconds(config[key] / 1e3)}).`, output };
  }
  if (!fault) return void 0;
  const { kind, resumeAt } = fault;
  const reason = oneLine(fault.message, 600);
  if (kind === "budget") return { kind };
  if (kind !== "paused") return { kind, reason, output };
  return { kind, reason: resumeAt ? `${reason} It resets at ${formatTime(resumeAt)}.` : reason, resumeAt };
}
function costOf({ cli }, { usage, fault, endedBy }, milliseconds, journal) {
  if (usage.cost !== void 0 || !cli?.reportsCost) return { cost: usage.cost, estimated: usage.estimated };
  if (!endedBy && (fault?.kind === "error" || fault?.kind === "paused")) return { cost: 0 };
  return { cost: assumedCost(journal, milliseconds), estimated: true };
}
function assumedCost(journal, milliseconds) {
  const earlier = recordsOf(journal, "iteration").flatMap(({ cost, estimated }) => cost && !estimated ? [cost] : []);
  const mean = earlier.reduce((sum, cost) => sum + cost, 0) / earlier.length;
  return mean || Math.max(0.01, milliseconds / 6e4 * ASSUMED_RATE);
}

// src/loop/workers/collect.ts
import { join as join14 } from "node:path";

// src/workspace/snapshot.ts
import { basename as basename2, join as join13 } from "node:path";

// src/workspace/screen.ts
import { join as join12 } from "node:path";
async function screen(files, changes, options) {
  const { secrets, keptEdits, submodules } = options;
  const { root } = files;
  const present = changes.filter(({ path, kind }) => kind !== "deleted" && exists(join12(root, path)));
  const bySize = present.map((change) => ({ change, size: sizeOf(join12(root, change.path)) }));
  let total = 0;
  const tooLarge = bySize.sort((a, b) => a.size - b.size).flatMap(({ change, size }) => {
    total += size;
    return total > LIMITS.workBytes ? [change] : [];
  });
  const unfit = new Set(tooLarge);
  const contentOf2 = ({ path }) => readStored(join12(root, path))?.content ?? Buffer.alloc(0);
  const leaks = [];
  const places = [];
  for (const change of present.filter((one) => !unfit.has(one))) {
    const content = contentOf2(change);
    const value = await secretIn([change.path, content], options);
    if (value === void 0) continue;
    leaks.push(change);
    const at = value ? content.indexOf(value) : -1;
    places.push(at < 0 ? change.path : `${change.path}:${content.toString("latin1", 0, at).split("\n").length}`);
  }
  const unpublished = [];
  for (const change of changes.filter(({ repository, within }) => repository && !within)) {
    const { path } = change;
    const commit = await files.headOf(path);
    const url = (await addressesIn(files.git)).get(path);
    if (!commit || !await submodules.isPublished({ path, url }, commit)) unpublished.push(change);
  }
  const limit = formatBytes(LIMITS.workBytes);
  const refusals = [
    [
      tooLarge.reverse(),
      (names) => `The work is ${formatBytes(total)}, over the limit of ${limit}. Leave out, or have git ignore: ${names}.`
    ],
    [
      leaks,
      () => `A secret is in ${formatList(places)}, so that was thrown away. Read it from the environment instead.`
    ],
    [
      present.filter(
        (change) => change.kind === "added" && !unfit.has(change) && keptEdits.isCopiedIn(contentOf2(change))
      ),
      (names) => `${names} holds lines that are in this checkout only, and must not be committed. Take its text from git.`
    ],
    [
      changes.filter(({ within }) => within),
      (names) => `The submodule ${names} has changes that are in no commit. A submodule must be changed in its own repository.`
    ],
    [
      unpublished,
      (names) => submodules.refusesNew && unpublished.some(({ repository }) => repository === "new") ? `${names} is a git repository, which an agent cannot add in the sandbox. Leave it out, or have git ignore it.` : `The submodule ${names} is at a commit that its own repository does not have, so no one else could check it out. A submodule must be changed in its own repository.`
    ],
    [
      changes.filter(({ path }) => path.includes("\uFFFD")),
      (names) => `The name of ${names} is not valid UTF-8. Rename it.`
    ]
  ];
  const found = refusals.filter(([offenders]) => offenders.length > 0);
  for (const change of found.flatMap(([offenders]) => offenders)) unfit.add(change);
  const namesOf = (offenders) => formatList([...new Set(offenders.map(({ path, within }) => within ?? path))]);
  return {
    storable: changes.filter((change) => !unfit.has(change)),
    refusal: secrets.redact(found.map(([offenders, say]) => say(namesOf(offenders))).join(" ")) || void 0
  };
}
async function secretIn(texts2, { secrets, isCommitted }) {
  if (texts2.some((text2) => secrets.foundIn(text2))) return "";
  for (const value of texts2.flatMap((text2) => secrets.othersIn(text2))) if (!await isCommitted(value)) return value;
  return void 0;
}

// src/workspace/snapshot.ts
var UNTRACKED = ["ls-files", "--others", "--exclude-standard", "-z"];
var CANNOT_CONVERT = /^fatal: (.*(replaced by|BOM|encod).*)/m;
async function takeSnapshot(files, options) {
  const staged = await readStaged(files, options.shown);
  const all = await readChanges(files, staged);
  const { storable, refusal } = await screen(files, options.select(all), options);
  const dropped = await cannotCommit(files, staged, all, options);
  const { tree, unconvertible } = await stageWhatGitTakes(files, storable);
  const modes = await stagedModes(files, tree, staged, options);
  return {
    tree: modes.length > 0 ? await files.stage([], modes) : tree,
    refusal: [refusal, ...dropped, ...unconvertible].filter(Boolean).join(" ") || void 0
  };
}
async function readStaged({ root, git, hasJobStaged }, shown) {
  const nothing = { changes: [], missing: [], hidden: /* @__PURE__ */ new Set() };
  const index = join13(root, ".git/index");
  if (!hasJobStaged || isLink(join13(root, ".git")) || isLink(index) || !readIfFile(index)) return nothing;
  const theirs = git.with({ GIT_INDEX_FILE: index });
  try {
    const [entries, diff] = await Promise.all([
      theirs.list(["ls-files", "-t", "--cached", "--deleted", "-z"]),
      theirs.list(["diff-index", "--cached", ...RAW_DIFF, shown, "--"])
    ]);
    const tagged = (tag) => entries.filter((entry) => entry.startsWith(tag)).map((entry) => entry.slice(2));
    return entries.length > 0 ? { changes: parseRawDiff(diff), missing: tagged("R "), hidden: new Set(tagged("S ")) } : nothing;
  } catch {
    return nothing;
  }
}
async function readChanges(files, staged) {
  const { git, root } = files;
  const stagedAs = (kind) => staged.changes.filter((change) => change.kind === kind);
  const isFile = ({ path }) => readStored(join13(root, path)) !== void 0;
  const deleted = [...stagedAs("deleted"), ...staged.missing.map((path) => ({ path, kind: "deleted" }))];
  await git.forPaths(["update-index", "--force-remove"], pathsOf(deleted));
  const found = await scanThroughNewRepositories(files);
  const shown = new Set(pathsOf(found));
  const isUnshown = ({ path }) => !shown.has(path);
  const hasNewAttributes = found.some(({ path }) => /(^|\/)\.gitattributes$/.test(path));
  const renormalised = (hasNewAttributes ? stagedAs("modified") : []).filter(isFile).filter(isUnshown);
  await git.forPaths(["update-index", "--force-remove"], pathsOf(renormalised));
  const mayBeForced = ({ path }) => !files.isLeftAlone(path) && !path.split("/").some((name) => NEVER_COMMITTED.includes(name));
  const forced = stagedAs("added").filter(mayBeForced).filter(isFile).filter(isUnshown);
  const isOnlyHidden = ({ path, kind }) => kind === "deleted" && staged.hidden.has(path);
  return [...deleted.filter(isUnshown), ...forced, ...renormalised, ...found.filter((change) => !isOnlyHidden(change))];
}
async function scanThroughNewRepositories(files) {
  const changes = await files.scan();
  const modules = `${readIfFile(join13(files.root, ".gitmodules"))}
`;
  const embedded = changes.filter(
    ({ path, repository, within }) => repository === "new" && !within && !modules.includes(`path = ${path}
`)
  );
  for (const { path } of embedded) {
    const folder = join13(files.root, path);
    const isLinkedWorkTree = readIfFile(join13(folder, ".git")) !== void 0;
    remove(isLinkedWorkTree ? folder : join13(folder, ".git"));
  }
  return embedded.length > 0 ? scanThroughNewRepositories(files) : changes;
}
async function stageWhatGitTakes(files, changes) {
  try {
    return { tree: await files.stage(changes), unconvertible: [] };
  } catch (error) {
    const [, said = ""] = error instanceof RunError && error.detail?.match(CANNOT_CONVERT) || [];
    const [file] = changes.filter(({ path }) => said.includes(path)).sort((a, b) => b.path.length - a.path.length);
    if (!file) throw error;
    const others = changes.filter((change) => change !== file);
    const { tree, unconvertible } = await stageWhatGitTakes(files, others);
    const reason = `Git cannot store ${file.path}, so that was thrown away (${oneLine(said, 300)}).`;
    return { tree, unconvertible: [reason, ...unconvertible] };
  }
}
async function stagedModes(files, tree, { changes }, { isNamed }) {
  const modes = changes.filter(
    ({ mode, oldMode }) => mode.startsWith("100") && mode === "100755" !== (oldMode === "100755")
  );
  if (modes.length === 0) return [];
  const isOnlyInGit = await files.git.flag("core.fileMode") === false;
  const present = new Set(await files.trees.paths(tree));
  return modes.filter(
    ({ path }) => present.has(path) && exists(join13(files.root, path)) && (isOnlyInGit || isNamed(path))
  );
}
async function cannotCommit(files, { changes }, found, { isNamed, startedAt }) {
  const { git, root, leftAlone } = files;
  const reasons = [];
  const shown = pathsOf(found);
  const empty = changes.filter(
    ({ mode, path }) => mode === "160000" && !shown.includes(path) && !exists(join13(root, path, ".git"))
  );
  if (empty.length > 0)
    reasons.push(`The submodule ${formatList(pathsOf(empty))} is not checked out, so it cannot be moved here.`);
  const named = [...leftAlone].filter(isNamed);
  const hasNewRules = shown.some((path) => basename2(path) === ".gitignore");
  const untracked = hasNewRules || named.length > 0 ? await git.list(UNTRACKED) : [];
  const meant = untracked.filter((path) => hasNewRules ? files.isLeftAlone(path) : named.includes(path));
  const edited = meant.filter((path) => readStored(join13(root, path)) && modifiedAt(join13(root, path)) > startedAt);
  const earlier = /* @__PURE__ */ new Set([...edited, ...named.filter((path) => pathsOf(changes).includes(path))]);
  if (earlier.size > 0)
    reasons.push(
      `${formatList([...earlier])} was outside git before the work, in the checkout or from setup, so it may be private and is never committed. Leave it ignored and unstaged, or ask a person to remove it there.`
    );
  return reasons;
}

// src/loop/workers/collect.ts
async function collect(place, begun, given, known) {
  const isByProduct = byProductsOf(place, begun, known.baseline);
  if (begun.phase === "build") return collectWork(place, begun, given, isByProduct);
  const changes = await place.tree.files.scan();
  const code = changes.filter((change) => !isStateFile(change.path, place.paths) && !isByProduct(change));
  place.workspace.announceDrop(place.emit, pathsOf(code), "planning and review change no code");
  return { ...given.product, ...begun.phase === "plan" && readDraft(place, known.files), patches: {} };
}
async function collectWork(place, begun, given, isByProduct) {
  const { workspace, store, tree: own, emit } = place;
  const { files, keptEdits } = own;
  const { start } = given.product;
  const isNamed = (path) => `${begun.title}
${begun.task?.details}`.includes(path);
  const isAsPlaced = ({ path }) => given.placed.get(path)?.equals(readStored(join14(files.root, path))?.content ?? Buffer.of(0)) ?? false;
  const select = (changes) => {
    const leftOut = changes.filter((change) => isByProduct(change) && !isNamed(change.path));
    const message = `Left out of the work, since the gates write them too: ${formatList(pathsOf(leftOut))}.`;
    if (leftOut.length > 0) emit({ type: "notice", level: "info", message });
    return changes.filter((change) => !leftOut.includes(change) && !isAsPlaced(change));
  };
  const { secrets } = workspace.environments;
  const options = {
    secrets,
    isCommitted: (text2) => workspace.trees.holdsText(start, text2),
    keptEdits,
    submodules: workspace.submodules,
    shown: start,
    select,
    isNamed,
    startedAt: given.startedAt
  };
  const snapshot = await takeSnapshot(files, options).catch(async (error) => {
    if (!NO_SPACE.test(failureOf(error, secrets).detail ?? "")) throw error;
    await removeAll(own.entries().map((path) => join14(files.root, path)));
    return takeSnapshot(files, options);
  });
  const { tree, whole, guarded } = await setApart(place, given.product.tree, snapshot.tree);
  const clash = keptEdits.clashes.length > 0 && `The change to ${formatList(keptEdits.clashes)} runs into an edit that was there before, and that must not be committed. Leave the lines that "git diff" shows there as they are.`;
  const earlier = await workspace.trees.diff(start, given.product.tree);
  const wasWritten = ({ path }) => modifiedAt(join14(files.root, path)) > given.startedAt;
  return {
    ...given.product,
    tree,
    protected: guarded.length > 0 ? guarded : void 0,
    refusal: [snapshot.refusal, clash].filter(Boolean).join(" ") || void 0,
    isUntouched: tree === given.product.tree && earlier.length > 0 && !earlier.some(wasWritten),
    patches: {
      work: tree === start ? void 0 : await store.patcher.make(start, tree),
      protected: guarded.length > 0 ? await store.patcher.make(tree, whole) : void 0
    }
  };
}
function byProductsOf({ config }, { place }, baseline) {
  const created = baseline?.runs.flatMap((run2) => run2.created ?? []) ?? [];
  const paths = new Set(created.flatMap((path) => [path, path.replaceAll(String(judgePlace(config)), String(place))]));
  return ({ path, kind }) => kind === "added" && paths.has(path) && !isDependencyFile(path);
}
async function setApart(place, from, to) {
  const { workspace, paths, config, emit } = place;
  const { trees } = workspace;
  const changes = await trees.diff(from, to);
  const moved = await movedStateFiles(place, from, to, changes);
  const own = pathsOf(changes).filter((path) => isStateFile(path, paths) || moved.has(path));
  workspace.announceDrop(emit, own, "during an iteration only the loop may change the plan and its notes");
  const whole = await trees.withPathsFrom(to, from, own);
  const guarded = pathsOf(changes).filter((path) => !own.includes(path)).filter(pathKinds(config).isProtected);
  return { tree: await trees.withPathsFrom(whole, from, guarded), whole, guarded };
}
async function movedStateFiles({ workspace, paths }, from, to, changes) {
  const unticked = async (tree, path) => String(await workspace.trees.read(tree, path)).replace(/\[[ xX]\]|\b(true|false)\b/g, "");
  const gone = /* @__PURE__ */ new Set();
  for (const { path, kind } of changes)
    if (kind === "deleted" && isStateFile(path, paths)) gone.add(await unticked(from, path));
  const moved = /* @__PURE__ */ new Set();
  for (const { path, kind } of gone.size > 0 ? changes : [])
    if (kind === "added" && gone.has(await unticked(to, path))) moved.add(path);
  return moved;
}
function readDraft({ workspace, paths, tree }, files) {
  const { root } = tree.files;
  try {
    const limit = { what: `The plan ${paths.plan}`, bytes: LIMITS.planBytes };
    const bytes = passesLink(root, paths.plan) ? void 0 : readIfFile(join14(root, paths.plan), limit);
    const text2 = bytes ? decode(bytes) : "";
    if (!text2.trim()) return { refusal: `Nothing was written to ${paths.plan}.` };
    if (workspace.environments.secrets.foundIn(visible(text2)))
      return { refusal: "It holds one of this run's credentials." };
    const lineEnd = text2.includes("\r\n") ? "\r\n" : "\n";
    const shown = withoutNewSecrets(visible(text2), textOf(files.planFile), workspace.environments.secrets);
    const clean = isInFolder(paths.plan, paths) ? toDocument(shown) : shown.replaceAll("\n", lineEnd);
    return { draft: { text: clean, from: textOf(files.planFile) } };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
function withoutNewSecrets(text2, before, secrets) {
  const known = new Set(before.split(/\r?\n/));
  return text2.replace(/.+/g, (line) => known.has(line) ? line : secrets.redact(line));
}

// src/loop/workers/saved-work.ts
async function savedWorkOf({ store, emit }, state, task, start) {
  const owner = task.tries.findLast(({ patch: patch2, result }) => patch2 || result !== "interrupted");
  const patch = owner?.patch && state.files.log.get(LOG.patch(owner.n));
  if (!owner || !patch || patch.length === 0) return void 0;
  const rest = `${shortSha(state.published.log ?? "")}:${LOG.patch(owner.n)}`;
  const say = (what) => emit({ type: "notice", level: "info", message: `${what} It stays in the log: "git show ${rest}".` });
  if (!areAlike(owner.task, task.title)) {
    say(`The last attempt's work was for "${owner.task}", so this one starts without it.`);
    return { tree: start, rest };
  }
  const { tree, isWhole } = await store.patcher.apply(start, patch);
  if (isWhole) return { tree };
  say(`${tree === start ? "The" : "Part of the"} last attempt's work no longer fits.`);
  return { tree, rest };
}

// src/loop/workers/attempt.ts
async function makeAttempt(desk, notes, state, assignment, begun) {
  const { worker, tree, emit } = desk;
  const { phase, title, attempt, task, n } = assignment;
  const startedAt = performance.now();
  worker.transcript.open(`iteration-${n}`);
  emit({
    type: "iteration",
    iteration: n,
    phase,
    task: title,
    attempt,
    worker: assignment.worker,
    isQuestion: task?.origin?.isQuestion
  });
  const { given, earlierWork } = await prepare(desk, state, task);
  const mark = tree.mark();
  notes.begin(begun, tree, given);
  const outcome = await startAgent(desk, state, assignment, earlierWork).catch((error) => {
    notes.release(begun);
    throw error;
  });
  tree.files.touch();
  const made = { ...given.product, ...outcome, seconds: (performance.now() - startedAt) / 1e3 };
  notes.update(begun, { made });
  try {
    const { patches, ...product } = await collect(desk, begun, given, { baseline: state.baseline, files: state.files });
    const written = task ? await tree.writtenSince(mark) : [];
    const ignored = written.filter(
      (path) => !given.placed.has(path) && !desk.workspace.environments.secrets.foundIn(path)
    );
    const whole = {
      ...made,
      ...product,
      ignored: ignored.length > 0 ? ignored : void 0,
      redidSetup: ignored.some((path) => worker.isSetupOutput(path)) || void 0,
      hasWorked: made.hasWorked || product.tree !== given.product.tree
    };
    notes.update(begun, { made: whole, patches });
    return { ...begun, ...whole, patches, isOnLog: false };
  } catch (error) {
    const { reason, detail } = failureOf(error, desk.workspace.environments.secrets);
    const where = desk.workspace.onRunner ? "" : ` The agent's work stays in ${tree.files.root}, and the next run takes it up.`;
    return {
      ...begun,
      ...made,
      tree: made.start,
      ending: { kind: "unsaved", reason: reason + where, output: detail },
      patches: {},
      isOnLog: false
    };
  }
}
async function prepare(desk, state, task) {
  const { tree, store } = desk;
  const { start, merge } = task ? await startOf(store, state, task) : { start: state.tree, merge: void 0 };
  const placed = filesForAgent(state.files, task === void 0);
  await tree.show(start, { head: state.head, excluded: [...placed.keys()] });
  const saved = task && await savedWorkOf(desk, state, task, start);
  const product = { start, merge, tree: saved ? (await setApart(desk, start, saved.tree)).tree : start };
  await tree.files.switchTo(product.tree);
  for (const [path, content] of placed) writeInside(tree.files.root, path, content);
  const given = { product, placed, startedAt: Date.now() };
  return { given, earlierWork: task && { isInFiles: product.tree !== start, rest: saved?.rest } };
}
function filesForAgent({ paths, spec, planFile, log }, needsPlanFile) {
  const files = /* @__PURE__ */ new Map();
  const progress = log.get(LOG.progress);
  if (spec) files.set(paths.spec, spec);
  if (planFile || needsPlanFile) files.set(paths.plan, planFile ?? Buffer.of());
  files.set(paths.progress, progress ?? Buffer.from("# Progress\n"));
  return files;
}

// src/loop/workers/notes.ts
var KILLED = "The run was killed.";
var Notes = class {
  #options;
  #own = /* @__PURE__ */ new Map();
  /** The folder of each attempt that a killed run has left. */
  #found = /* @__PURE__ */ new Map();
  #abandoned = [];
  constructor(options) {
    this.#options = options;
  }
  begin(begun, { files, leftAlone }, { product, startedAt }) {
    const { workspace, publisher } = this.#options;
    if (workspace.onRunner) return;
    const tree = { root: files.root, index: files.index, leftAlone: [...leftAlone] };
    const note = { logRef: publisher.logRef, begun, given: { product, startedAt }, tree };
    this.#own.set(begun.id, note);
    workspace.folder.writeNote(begun.id, note);
  }
  update({ id }, { made, patches }) {
    const note = this.#own.get(id);
    const encoded = patches && { protected: patches.protected?.toString("base64") };
    try {
      if (note) this.#options.workspace.folder.writeNote(id, { ...note, made, patches: encoded });
    } catch {
    }
  }
  release(attempt) {
    if (attempt.ending?.kind === "unsaved") return;
    (this.#found.get(attempt.id) ?? this.#options.workspace.folder).removeNote(attempt.id);
    this.#own.delete(attempt.id);
  }
  async recover(state) {
    const { workspace, publisher, emit } = this.#options;
    const attempts = [];
    this.#abandoned = await RunFolder.abandoned(workspace.repository);
    for (const folder of this.#abandoned)
      for (const note of folder.readNotes().filter(({ logRef }) => logRef === publisher.logRef)) {
        try {
          const attempt = await this.#takeUp(note, state);
          this.#found.set(note.begun.id, folder);
          if (attempt) attempts.push(attempt);
          else folder.removeNote(note.begun.id);
        } catch (error) {
          const message = `An earlier run's work on "${note.begun.title}" could not be taken up, and stays in ${note.tree.root}. ${messageOf(error)}`;
          emit({ type: "notice", level: "warning", message, repeat: true });
        }
      }
    return attempts.sort((a, b) => a.n - b.n);
  }
  /** Removes what killed runs have left, where nothing in it is needed any more. */
  async close() {
    await Promise.allSettled(this.#abandoned.map((folder) => folder.close()));
  }
  /** Undefined when the log has it after all, or nothing is left of it. */
  async #takeUp(note, { files, baseline }) {
    const { workspace, store, config } = this.#options;
    const { begun, given, made, patches } = note;
    const records = [...recordsOf(files.journal, "attempt"), ...recordsOf(files.journal, "iteration")];
    const isRecorded = records.some(({ n, task }) => n === begun.n && task === begun.title);
    if (made && patches) {
      const work2 = made.tree === made.start ? void 0 : await store.patcher.make(made.start, made.tree);
      const guarded = patches.protected === void 0 ? void 0 : Buffer.from(patches.protected, "base64");
      return isRecorded ? void 0 : { ...begun, ...made, patches: { work: work2, protected: guarded }, isOnLog: false };
    }
    if (!exists(note.tree.root)) return void 0;
    const { source, submodules } = workspace;
    const worktree = new Worktree({ ...note.tree, source, submodules, leftAlone: new Set(note.tree.leftAlone) });
    await worktree.adopt(given.product.tree);
    const tree = { files: worktree, keptEdits: new KeptEdits(worktree.git, /* @__PURE__ */ new Map()), entries: () => [] };
    const quiet = { ...this.#options, tree, emit: () => {
    } };
    const product = await collect(quiet, begun, { ...given, placed: /* @__PURE__ */ new Map() }, { baseline, files });
    const cost = hasKnownCost(config, workspace.environments.agent) ? { cost: assumedCost(files.journal, 0), estimated: true } : {};
    const outcome = made ?? {
      ending: { kind: "cancelled", reason: KILLED },
      usage: cost,
      seconds: 0,
      hasWorked: true
    };
    return { ...begun, ...outcome, ...product, usage: isRecorded ? {} : outcome.usage, isOnLog: false };
  }
};

// src/loop/workers/workers.ts
var Workers = class {
  #options;
  #notes;
  #agents = /* @__PURE__ */ new Map();
  #said = /* @__PURE__ */ new Set();
  /** Settles once `setup` has had its token, with what went wrong then. */
  #baseSetup;
  constructor(options) {
    this.#options = options;
    this.#notes = new Notes(options);
  }
  async follow(standing) {
    const { workspace, paths } = this.#options;
    const { base } = standing;
    await workspace.trust(workspace.onRunner ? base : await this.#withoutAgentsWork(standing));
    await workspace.follow(base, [paths.folder, paths.plan]);
  }
  async check() {
    const { workspace, config } = this.#options;
    await workspace.worker(judgePlace(config));
    const agents = forEachAgent(config);
    for (const own of agents) await this.#findAgent(own);
    const unknown = agents.filter((own) => !hasKnownCost(own, workspace.environments.agent));
    const describe = (own) => `${cliOf(own)?.title ?? "This agent"} ${own.agent === "acp" ? "may report" : "reports"} no cost, and has no key that Ralph could meter. ${whatBounds(config)}`;
    return { notices: unknown.map(describe), isCostUnknown: unknown.includes(config) };
  }
  async attempt(state, assignment, begun, cancel) {
    const { workspace, config } = this.#options;
    const signal = AbortSignal.any([this.#options.signal, cancel]);
    const worker = await workspace.worker(assignment.place);
    const cause = await this.#setUpBase(state);
    if (!assignment.task?.origin?.isQuestion)
      await this.#setUp(worker, state, { signal, cause, label: assignment.worker });
    if (signal.aborted) return void 0;
    const isJudge = worker.number === judgePlace(config);
    const tree = await (isJudge ? worker.fork("agent", state) : worker.main(state));
    const desk = {
      ...this.#options,
      signal,
      worker,
      tree,
      findAgent: this.#findAgent,
      warnOnce: this.#warnOnce
    };
    const ended = await makeAttempt(desk, this.#notes, state, assignment, begun);
    if (ended.ending.kind === "unsaved") await worker.drop(tree, { keepsFiles: true });
    else if (ended.ignored && (isJudge || !this.#hasToken)) await worker.drop(tree).catch(() => {
    });
    return ended;
  }
  async referee(state, attempt) {
    const { workspace, config, signal, emit } = this.#options;
    const worker = await workspace.worker(judgePlace(config));
    const cause = await this.#setUpBase(state);
    if (attempt) worker.transcript.open(`iteration-${attempt.n}`);
    const rebuilt = new Set(attempt?.ignored?.flatMap(buildFoldersOf));
    const gates = new TreeRunner({
      workspace,
      worker,
      head: state.head,
      isHead: attempt === void 0,
      revision: attempt?.redidSetup ? attempt.id : state.setupRevision,
      outdated: [...rebuilt],
      explainSetup: attempt ? void 0 : cause,
      signal,
      emit
    });
    return { config, trees: workspace.trees, gates, hook: workspace.hook, signal };
  }
  recover(state) {
    return this.#notes.recover(state);
  }
  release(attempt) {
    this.#notes.release(attempt);
  }
  blocked() {
    return this.#options.workspace.executors.blocked;
  }
  runOutside(job) {
    return this.#options.workspace.runOutside(job);
  }
  async close() {
    await this.#options.workspace.close();
    await this.#notes.close();
  }
  /** On a person's machine the base moves on with each finished run, past what agents wrote. Their own commits count. */
  async #withoutAgentsWork({ base, head: head2, files }) {
    const { git, trees } = this.#options.workspace;
    const started = recordsOf(files.journal, "started")[0]?.base;
    const first = started && await git.commitOf(started) || base;
    return first === head2 ? head2 : trees.withPathsFrom(await trees.treeOf(head2), first, await changedByIterations(git, `${first}..${head2}`));
  }
  get #hasToken() {
    return Object.keys(this.#options.setupEnv ?? {}).length > 0;
  }
  async #setUp(worker, state, { signal, cause, label }) {
    const watch = {
      signal,
      emit: (event) => this.#options.emit(event.type === "command" ? { ...event, worker: label } : event)
    };
    const contents = { tree: state.tree, head: state.head, revision: state.setupRevision };
    if ((await worker.changedSinceSetUp(contents))?.every((path) => isStateFile(path, this.#options.paths))) return;
    const failure = await worker.setUp(contents, watch);
    if (!failure || signal.aborted) return;
    if (cause || !label) throw cause ?? setupError(failure);
    const fix = 'It must be able to run in several trees at once: give each its own ports and databases by RALPH_WORKER, or set "parallel: 1".';
    throw new RunError(`In worker ${label}'s tree: ${failure.reason} ${fix}`, failure.output);
  }
  /** `setup` may have a registry's token once: on the base, in every worker's tree, and before any other job has run. */
  #setUpBase({ base }) {
    const { workspace, config, setupEnv, signal, emit } = this.#options;
    const setUpAll = async () => {
      const contents = { tree: await workspace.trees.treeOf(base), head: base };
      for (const place of allPlaces(config)) {
        const failure = await (await workspace.worker(place)).setUp(contents, { signal, emit }, setupEnv);
        if (failure) return setupError(failure);
      }
      return void 0;
    };
    this.#baseSetup ??= this.#hasToken ? setUpAll() : Promise.resolve(void 0);
    return this.#baseSetup;
  }
  #findAgent = (config) => {
    const agent = this.#agents.get(config.agent) ?? this.#options.findAgent(config);
    this.#agents.set(config.agent, agent);
    return agent;
  };
  #warnOnce = (message) => {
    if (!this.#said.has(message)) this.#options.emit({ type: "notice", level: "warning", message });
    this.#said.add(message);
  };
};

// src/loop/open.ts
async function runLoop(options) {
  const { workspace, timeUsed = 0, emit } = options;
  const notice = (level, message) => emit({ type: "notice", level, message });
  const config = await workspace.sharesInstalls() ? oneAtATime(options.config, notice) : options.config;
  const startedAt = performance.now() - timeUsed;
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), config["max-time"] - timeUsed).unref();
  const signal = AbortSignal.any([options.signal, deadline.signal]);
  const store = storeOf(options);
  return drive({
    ...options,
    config,
    signal,
    store,
    crew: new Workers({ ...options, config, signal, store }),
    secrets: workspace.environments.secrets,
    notice,
    clock: () => ({
      isCancelled: options.signal.aborted,
      // A timer may fire a moment before the clock agrees, or a moment after.
      isTimeUp: deadline.signal.aborted || performance.now() - startedAt >= config["max-time"]
    })
  });
}
function storeOf({ workspace: { git, trees }, paths, config, hasPassedChecks }) {
  const attributes = `${paths.folder}/.gitattributes`;
  let author;
  let isConverted;
  return {
    trees,
    patcher: patcherOf(trees),
    load: (position, log) => load({ trees, paths, config, hasPassedChecks }, position, log),
    commit: (tree, parents, message) => makeCommit(git, { tree, parents, message, signsOff: config["sign-off"] }),
    async commitLog(change) {
      author ??= authorOf(git);
      return commitLog(git, await author, change);
    },
    async attributesFor(onBranch) {
      isConverted ??= needsOwnAttributes(git, paths);
      return !onBranch.has(attributes) && await isConverted ? [{ path: attributes, content: Buffer.from(ATTRIBUTES) }] : [];
    }
  };
}

// src/loop/local.ts
var SET_UP = [CONFIG_PATH, WORKFLOW_PATH, ACTION_FOLDER];
var HOOK_GATES = ["pre-commit", "husky", "lefthook"];
async function runLocally(local) {
  try {
    return await run(local);
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    const event = failedStart(error.message, error.detail);
    local.emit(event);
    return event;
  }
}
function isAdoptable(path, { paths, ownFiles = [] }) {
  if (kindBeside(path, paths)) return true;
  return [paths.plan, paths.folder, ...SET_UP, ...ownFiles].some((own) => path === own || path.startsWith(`${own}/`));
}
async function run(local) {
  const unlock = await lockRepository(local.repository);
  try {
    return await work(local, await prepareBranch(local));
  } finally {
    unlock();
  }
}
async function prepareBranch(local) {
  const { repository, environments, config, paths, request } = local;
  const { root, git } = repository;
  const branch = await branchToWorkOn(repository);
  const logRef = await localLogRef(git, posix5.basename(paths.folder), branch);
  const committer = await withIdentity(git, environments.project);
  const frontEnd = await frontEndOf(repository);
  const workingCopy = frontEnd && new WorkingCopy(repository, frontEnd, environments.project);
  const place = { repository, branch, logRef, setup: config.setup, workingCopy };
  await catchUp(place, local);
  const files = await filesToTakeIn(git, paths, (path) => isAdoptable(path, local), frontEnd);
  const standing = await loadLocal(local);
  if (request.kind === "local") refuseUnfitPlan(standing.files);
  if (await signsCommits(committer)) await checkSigning(committer, await new Trees(git).empty());
  for (const own of forEachAgent(config)) chooseAgent(own, environments.agent, root);
  local.onStart?.();
  if (workingCopy) await setOtherLogAside(git, logRef);
  const adopt = frontEnd === JUJUTSU && workingCopy ? (commit) => workingCopy.adopt(commit, workRefOf(logRef)) : void 0;
  await takeIn(committer, files, paths, config["sign-off"], adopt);
  if (files.length > 0) local.emit({ type: "notice", level: "info", message: `Committed ${formatList(files)}.` });
  return place;
}
async function catchUp(place, { emit }) {
  const branch = new LocalBranch(place);
  const hasMoved = await branch.catchUp();
  const ref = await findWaitingWork(place.repository.git, place.logRef, "HEAD");
  const why = branch.obstacle ? `: ${branch.obstacle}` : "";
  const frontEnd = place.workingCopy?.frontEnd;
  const name = frontEnd ? "The working copy" : place.branch;
  if (ref) throw new InputError(`${name} has not taken an earlier run's work${why}. ${howToGet(ref, name, frontEnd)}`);
  if (!hasMoved) return;
  for (const message of ["The branch has now taken an earlier run's work, which was waiting.", ...branch.stepsLeft()])
    emit({ type: "notice", level: "info", message, repeat: true });
}
async function work({ request, ...local }, place) {
  const { repository, environments, emit } = local;
  const { branch, logRef } = place;
  if (await isWithoutItsLog(repository.git, branch, logRef)) {
    const message = `This branch's notes and saved work are in a log that is not here. To go on with them, stop, and run "git fetch origin ${logRefOf(branch)}:${logRefOf(branch)}".`;
    emit({ type: "notice", level: "warning", message });
  }
  const agents = agentHomes(environments.agent);
  const hasOwnGate = HOOK_GATES.some((name) => local.config.gates?.[name]);
  const hook = hasOwnGate ? void 0 : await findHook(repository, environments.project);
  const workspace = await Workspace.open({
    ...local,
    branch: place.workingCopy ? void 0 : branch,
    agents,
    hook,
    onRunner: false,
    detectedSetup: "on-change"
  });
  const publisher = new LocalBranch({ ...place, repository: { ...repository, git: workspace.git } });
  const id = `local:${randomUUID2()}`;
  const inbox = async (journal) => ({
    requests: spentRequests(journal).has(id) ? [] : [{ id, ...request }],
    tasks: [],
    head: await publisher.head()
  });
  const onEnd = async () => {
    await publisher.catchUp().catch(() => {
    });
    for (const message of publisher.stepsLeft()) emit({ type: "notice", level: "warning", message, repeat: true });
  };
  try {
    const findAgent = async (own) => chooseAgent(own, environments.agent, repository.root);
    return await runLoop({ ...local, workspace, publisher, findAgent, inbox, onEnd });
  } finally {
    await workspace.close();
  }
}
async function describeWaitingWork({
  repository,
  paths
}) {
  const { git } = repository;
  const { logRef, head: head2 } = await currentLog(git, posix5.basename(paths.folder));
  const ref = await findWaitingWork(git, logRef, head2);
  return ref ? [`This branch has not taken an earlier run's work. ${howToGet(ref, "this branch", await frontEndOf(repository))}`] : [];
}
async function whereElse({ repository: { git }, paths }, branch) {
  if (branch === void 0) return void 0;
  const waiting = workRefOf(await localLogRef(git, posix5.basename(paths.folder), branch));
  if (await git.commitOf(waiting)) return waiting;
  return branch === await git.currentBranch() ? void 0 : branch;
}
async function loadLocal({
  repository,
  config,
  paths
}) {
  const { git } = repository;
  const { logRef, head: head2, log } = await currentLog(git, posix5.basename(paths.folder));
  return { ...await load({ trees: new Trees(git), paths, config, readsDisk: true }, { head: head2, log }), logRef };
}

export {
  lockRepository,
  firstState,
  withCodeChange,
  openDoubts,
  warningsOf,
  latestChecks,
  IN_DOUBT,
  refuseUnfitPlan,
  doubtError,
  promptFor,
  decide,
  requestsUpdate,
  runLocally,
  isAdoptable,
  describeWaitingWork,
  whereElse,
  loadLocal
};
